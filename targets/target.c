#include "targets/target.h"

#include "support/vector.h"

#include <elf.h>

static const Architecture i686;

static const Architecture x86_64 = {
    .name = "x86_64",
    .spellings = "x86_64 amd64 x64",
    .bits = 64,
    .other_width = &i686,
    .elf_machine = EM_X86_64,
    .elf_emulation = "elf_x86_64",
    .coff_machine = 0x8664,
    .coff_emulation = "i386pep",
    .glibc_loader = "/lib64/ld-linux-x86-64.so.2",
    .debian = "amd64",
    .multiarch = "x86_64-linux-gnu",
    .kernel = "x86",
    .musl = "x86_64",
    .qemu = "x86_64",
};

static const Architecture i686 = {
    .name = "i686",
    .spellings = "i686 i586 i486 i386 x86",
    .bits = 32,
    .other_width = &x86_64,
    .elf_machine = EM_386,
    .elf_emulation = "elf_i386",
    .coff_machine = 0x14C,
    .coff_emulation = "i386pe",
    .glibc_loader = "/lib/ld-linux.so.2",
    .debian = "i386",
    .multiarch = "i386-linux-gnu",
    .kernel = "x86",
    .musl = "i386",
    .qemu = "i386",
};

static const Architecture aarch64 = {
    .name = "aarch64",
    .spellings = "aarch64 arm64",
    .bits = 64,
    .elf_machine = EM_AARCH64,
    .elf_emulation = "aarch64linux",
    .coff_machine = 0xAA64,
    .coff_emulation = "arm64pe",
    .glibc_loader = "/lib/ld-linux-aarch64.so.1",
    .debian = "arm64",
    .multiarch = "aarch64-linux-gnu",
    .kernel = "arm64",
    .musl = "aarch64",
    .qemu = "aarch64",
};

static const Platform linux_glibc = {OS_LINUX, LIBC_GLIBC, "glibc", FORMAT_ELF, false};
static const Platform linux_musl = {OS_LINUX, LIBC_MUSL, "musl", FORMAT_ELF, true};
static const Platform windows_msvcrt = {OS_WINDOWS, LIBC_MSVCRT, "msvcrt", FORMAT_COFF, false};
static const Platform freestanding = {OS_NONE, LIBC_NONE, "none", FORMAT_ELF, true};

#define GLIBC .platform = &linux_glibc, .spellings = "linux-gnu linux"
#define MUSL .platform = &linux_musl, .spellings = "linux-musl", .recipe = "musl"
#define MSVCRT \
    .platform = &windows_msvcrt, .spellings = "windows-gnu win32-gnu mingw32 mingw64 mingw", \
    .recipe = "mingw"
#define FREESTANDING \
    .platform = &freestanding, .spellings = "elf eabi none unknown freestanding freestanding-none"

static const Target targets[] = {
    {"x86_64-linux-gnu", "x86_64-unknown-linux-gnu", NULL, &x86_64, GLIBC,
     .recipe = "glibc-bookworm", .bundled = true},
    {"aarch64-linux-gnu", "aarch64-unknown-linux-gnu", NULL, &aarch64, GLIBC,
     .recipe = "glibc-bookworm", .bundled = true},
    {"x86_64-linux-musl", "x86_64-unknown-linux-musl", NULL, &x86_64, MUSL, .bundled = true},
    {"aarch64-linux-musl", "aarch64-unknown-linux-musl", NULL, &aarch64, MUSL, .bundled = true},
    {"x86_64-windows-gnu", "x86_64-w64-windows-gnu", "x86_64-w64-mingw32", &x86_64, MSVCRT,
     .bundled = true},
    {"x86_64-none-elf", "x86_64-unknown-none-elf", "x86_64-elf", &x86_64, FREESTANDING,
     .recipe = "x86_64-builtins", .bundled = true},
    {"i686-none-elf", "i686-unknown-none-elf", "i686-elf", &i686, FREESTANDING,
     .recipe = "i686-builtins", .bundled = true},
};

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
    return target_of(&x86_64, &linux_glibc);
#else
#error "langc runs on x86_64 Linux with glibc"
#endif
}

const char *target_gnu_triple(const Target *target) {
    return target->gnu_triple ? target->gnu_triple : target->name;
}

const Target *target_with_width(const Target *target, unsigned bits) {
    if (target->architecture->bits == bits) return target;
    return target_of(target->architecture->other_width, target->platform);
}

bool architecture_matches(const Architecture *left, const Architecture *right) {
    return left && right && left->elf_machine == right->elf_machine && left->bits == right->bits;
}

const char *object_format_name(ObjectFormat format) {
    static const char *const names[] = {[FORMAT_ELF] = "ELF", [FORMAT_COFF] = "Windows"};
    return names[format];
}
