#include "targets/target.h"

/* clang-format off */
#define HOSTED "c c++ exceptions threads static shared"
static const Platform linux_glibc = {OS_LINUX, LIBC_GLIBC, "glibc", FORMAT_ELF, false, HOSTED};
static const Platform linux_musl = {OS_LINUX, LIBC_MUSL, "musl", FORMAT_ELF, true, HOSTED};
static const Platform windows_msvcrt = {OS_WINDOWS, LIBC_MINGW, "msvcrt", FORMAT_COFF, false, HOSTED};
static const Platform windows_ucrt = {OS_WINDOWS, LIBC_MINGW, "ucrt", FORMAT_COFF, false, HOSTED};
static const Platform wasi = {OS_WASI, LIBC_WASI, "wasi-libc", FORMAT_WASM, true, "c c++ static"};
static const Platform picolibc = {OS_NONE, LIBC_PICOLIBC, "picolibc", FORMAT_ELF, true, "c static"};
static const Platform freestanding = {OS_NONE, LIBC_NONE, "none", FORMAT_ELF, true, "c static"};

#define GLIBC(cpu, abi, arch, source, minor) \
    #cpu "-linux-" abi, #cpu "-unknown-linux-" abi, &(arch), &linux_glibc, \
    "linux-" abi " linux", "glibc-" source, .glibc = (minor)
#define FLOOR(cpu, source, minor) \
    #cpu "-linux-gnu.2." #minor, #cpu "-unknown-linux-gnu", &arch_##cpu, &linux_glibc, \
    "linux-gnu linux", "glibc-" source, .glibc = (minor), .gnu_triple = #cpu "-linux-gnu"
#define MUSL(cpu, abi, arch) \
    #cpu "-linux-" abi, #cpu "-unknown-linux-" abi, &(arch), &linux_musl, "linux-" abi, .recipe = "musl"
#define MINGW "windows-gnu win32-gnu mingw32 mingw64 mingw"
#define UCRT "windows-ucrt mingw32ucrt windows-gnullvm"
#define BARE "elf eabi none unknown freestanding freestanding-none"
/* With "-meabi gnu", LLVM calls memcpy and not __aeabi_memcpy, so a program may define its own. */
#define CORTEX_M(cpu, abi, names) \
    #cpu "-none-" abi, #cpu "-unknown-none-" abi, &arch_arm, &picolibc, abi, "picolibc-arm", \
    .cpu_spellings = (names), .rust_triple = #cpu "-none-" abi, .flags = "-meabi gnu", .board = &board_cortex_m
#define PICOLIBC(cpu, source) \
    #cpu "-none-elf", #cpu "-unknown-none-elf", &arch_##cpu, &picolibc, BARE, "picolibc-" source, \
    .gnu_triple = #cpu "-elf", .board = &board_##cpu
#define FREESTANDING(cpu) \
    #cpu "-none-elf", #cpu "-unknown-none-elf", &arch_##cpu, &freestanding, BARE, #cpu "-builtins", \
    .gnu_triple = #cpu "-elf", .flags = "-ffreestanding"

static const Target targets[] = {
    {GLIBC(x86_64, "gnu", arch_x86_64, "bookworm", 36), .bundled = true},
    {FLOOR(x86_64, "conda", 17)},
    {FLOOR(x86_64, "conda", 28)},
    {FLOOR(x86_64, "bullseye", 31)},
    {FLOOR(x86_64, "conda", 34)},
    {FLOOR(x86_64, "trixie", 41)},
    {GLIBC(aarch64, "gnu", arch_aarch64, "bookworm", 36), .bundled = true},
    {FLOOR(aarch64, "conda", 17)},
    {FLOOR(aarch64, "conda", 28)},
    {FLOOR(aarch64, "bullseye", 31)},
    {FLOOR(aarch64, "conda", 34)},
    {FLOOR(aarch64, "trixie", 41)},
    {GLIBC(i686, "gnu", arch_i686, "bookworm", 36)},
    {GLIBC(armv7, "gnueabihf", arch_arm, "bookworm", 36)},
    {GLIBC(powerpc64le, "gnu", arch_powerpc64le, "bookworm", 36)},
    {GLIBC(s390x, "gnu", arch_s390x, "bookworm", 36)},
    {GLIBC(riscv64, "gnu", arch_riscv64, "trixie", 41), .rust_triple = "riscv64gc-unknown-linux-gnu"},
    {GLIBC(loongarch64, "gnu", arch_loongarch64, "trixie-cross", 41)},

    {MUSL(x86_64, "musl", arch_x86_64), .bundled = true},
    {MUSL(aarch64, "musl", arch_aarch64), .bundled = true},
    {MUSL(i686, "musl", arch_i686)},
    {MUSL(armv7, "musleabihf", arch_arm)},
    {MUSL(riscv64, "musl", arch_riscv64), .rust_triple = "riscv64gc-unknown-linux-musl"},

    {"x86_64-windows-gnu", "x86_64-w64-windows-gnu", &arch_x86_64, &windows_msvcrt, MINGW, "mingw",
     .gnu_triple = "x86_64-w64-mingw32", .rust_triple = "x86_64-pc-windows-gnu", .bundled = true},
    {"i686-windows-gnu", "i686-w64-windows-gnu", &arch_i686, &windows_msvcrt, MINGW, "mingw",
     .gnu_triple = "i686-w64-mingw32", .rust_triple = "i686-pc-windows-gnu"},
    /* UCRT's own printf does not know the 80-bit long double. */
    {"x86_64-windows-ucrt", "x86_64-w64-windows-gnu", &arch_x86_64, &windows_ucrt, UCRT, "mingw-ucrt",
     .gnu_triple = "x86_64-w64-mingw32ucrt", .rust_triple = "", .flags = "-D__USE_MINGW_ANSI_STDIO=1"},
    {"aarch64-windows-gnu", "aarch64-w64-windows-gnu", &arch_aarch64, &windows_ucrt, MINGW " " UCRT,
     "mingw-source", .gnu_triple = "aarch64-w64-mingw32", .rust_triple = "aarch64-pc-windows-gnullvm",
     .cannot_run = true},

    /* Its C++ library has no exceptions. */
    {"wasm32-wasip1", "wasm32-unknown-wasip1", &arch_wasm32, &wasi, "wasip1 wasi wasi-musl", "wasi",
     .gnu_triple = "wasm32-wasi", .rust_triple = "wasm32-wasip1", .flags = "-fno-exceptions"},

    {FREESTANDING(x86_64), .rust_triple = "x86_64-unknown-none", .bundled = true},
    {FREESTANDING(i686), .rust_triple = "", .bundled = true},
    {CORTEX_M(thumbv6m, "eabi", "thumbv6m armv6m arm")},
    {CORTEX_M(thumbv7m, "eabi", "thumbv7m armv7m")},
    {CORTEX_M(thumbv7em, "eabi", "thumbv7em armv7em")},
    {CORTEX_M(thumbv7em, "eabihf", "thumbv7em armv7em arm")},
    {PICOLIBC(riscv32, "riscv"), .rust_triple = "riscv32imac-unknown-none-elf"},
    {PICOLIBC(riscv64, "riscv"), .cpu_spellings = "riscv64 riscv64imac", .flags = "-mcmodel=medany",
     .rust_triple = "riscv64imac-unknown-none-elf"},
    {PICOLIBC(aarch64, "aarch64"), .rust_triple = "aarch64-unknown-none"},
};
/* clang-format on */

Targets target_table(void) {
    return (Targets){targets, COUNT_OF(targets)};
}

static const Target *target_of(const Architecture *architecture, const Platform *platform) {
    FOR_EACH (target, target_table())
        if (target->architecture == architecture && target->platform == platform) return target;
    return NULL;
}

const Target *target_host(void) {
#if defined(__x86_64__) && defined(__GLIBC__)
    return target_of(&arch_x86_64, &linux_glibc);
#else
#error "langc runs on x86_64 Linux with glibc"
#endif
}

const char *target_gnu_triple(const Target *target) {
    return target->gnu_triple ? target->gnu_triple : target->name;
}

const char *target_rust_triple(const Target *target) {
    return target->rust_triple ? target->rust_triple : target->triple;
}

const Target *target_default(const Target *target) {
    return target->glibc ? target_of(target->architecture, target->platform) : target;
}

const Target *target_with_width(const Target *target, unsigned bits) {
    if (target->architecture->bits == bits) return target;
    const Target *other = target_of(target->architecture->other_width, target->platform);
    return other && other->glibc == target->glibc ? other : NULL;
}

bool target_has_float16(const Target *target) {
    return target->architecture == &arch_aarch64 ||
           (target->architecture == &arch_x86_64 && target->platform->format == FORMAT_ELF);
}

const char *object_format_name(ObjectFormat format) {
    static const char *const names[] = {
        [FORMAT_ELF] = "ELF", [FORMAT_COFF] = "Windows", [FORMAT_WASM] = "WebAssembly"};
    return names[format];
}
