#include "targets/architecture.h"

#include <elf.h>

/* clang-format off */
const Architecture arch_x86_64 = {
    .name = "x86_64", .spellings = "x86_64 amd64 x64", .bits = 64, .other_width = &arch_i686,
    .elf_machine = EM_X86_64, .elf_emulation = "elf_x86_64",
    .coff_machine = 0x8664, .coff_emulation = "i386pep",
    .glibc_loader = "/lib64/ld-linux-x86-64.so.2",
    .debian = "amd64", .multiarch = "x86_64-linux-gnu", .kernel = "x86", .musl = "x86_64",
    .conda = "linux-64", .compiler_rt = "x86_64", .qemu = "x86_64",
    .uname = "x86_64", .meson = "x86_64", .go = "amd64",
};

const Architecture arch_i686 = {
    .name = "i686", .spellings = "i686 i586 i486 i386 x86", .bits = 32, .other_width = &arch_x86_64,
    .elf_machine = EM_386, .elf_emulation = "elf_i386",
    .coff_machine = 0x14C, .coff_emulation = "i386pe",
    .glibc_loader = "/lib/ld-linux.so.2",
    .debian = "i386", .multiarch = "i386-linux-gnu", .kernel = "x86", .musl = "i386",
    .compiler_rt = "i386", .qemu = "i386",
    .uname = "i686", .meson = "x86", .go = "386",
};

const Architecture arch_aarch64 = {
    .name = "aarch64", .spellings = "aarch64 arm64", .bits = 64,
    .elf_machine = EM_AARCH64, .elf_emulation = "aarch64linux",
    .coff_machine = 0xAA64, .coff_emulation = "arm64pe",
    .glibc_loader = "/lib/ld-linux-aarch64.so.1",
    .debian = "arm64", .multiarch = "aarch64-linux-gnu", .kernel = "arm64", .musl = "aarch64",
    .conda = "linux-aarch64", .compiler_rt = "aarch64", .qemu = "aarch64",
    .uname = "aarch64", .meson = "aarch64", .go = "arm64",
};

const Architecture arch_arm = {
    .name = "arm", .spellings = "armv7 armv7a armv7l armv7hl armhf arm thumbv7 thumbv7a", .bits = 32,
    .elf_machine = EM_ARM, .elf_emulation = "armelf_linux_eabi",
    .glibc_loader = "/lib/ld-linux-armhf.so.3",
    .debian = "armhf", .multiarch = "arm-linux-gnueabihf", .kernel = "arm", .musl = "armhf",
    .compiler_rt = "armhf", .qemu = "arm",
    .uname = "armv7l", .meson = "arm", .go = "arm",
};

const Architecture arch_powerpc64le = {
    .name = "powerpc64le", .spellings = "powerpc64le ppc64le ppc64el", .bits = 64,
    .elf_machine = EM_PPC64, .elf_emulation = "elf64lppc",
    .glibc_loader = "/lib64/ld64.so.2",
    .debian = "ppc64el", .multiarch = "powerpc64le-linux-gnu", .qemu = "ppc64le",
    .uname = "ppc64le", .meson = "ppc64", .go = "ppc64le",
};

const Architecture arch_s390x = {
    .name = "s390x", .spellings = "s390x systemz", .bits = 64, .big_endian = true,
    .elf_machine = EM_S390, .elf_emulation = "elf64_s390",
    .glibc_loader = "/lib/ld64.so.1",
    .debian = "s390x", .multiarch = "s390x-linux-gnu", .qemu = "s390x",
    .uname = "s390x", .meson = "s390x", .go = "s390x",
};

const Architecture arch_riscv32 = {
    .name = "riscv32", .spellings = "riscv32 riscv32imac", .bits = 32,
    .elf_machine = EM_RISCV, .elf_emulation = "elf32lriscv", .qemu = "riscv32",
    .uname = "riscv32", .meson = "riscv32",
};

const Architecture arch_riscv64 = {
    .name = "riscv64", .spellings = "riscv64 riscv64gc", .bits = 64,
    .elf_machine = EM_RISCV, .elf_emulation = "elf64lriscv",
    .glibc_loader = "/lib/ld-linux-riscv64-lp64d.so.1",
    .debian = "riscv64", .multiarch = "riscv64-linux-gnu", .kernel = "riscv", .musl = "riscv64",
    .compiler_rt = "riscv64", .qemu = "riscv64",
    .uname = "riscv64", .meson = "riscv64", .go = "riscv64",
};

const Architecture arch_loongarch64 = {
    .name = "loongarch64", .spellings = "loongarch64 loong64", .bits = 64,
    .elf_machine = EM_LOONGARCH, .elf_emulation = "elf64loongarch",
    .glibc_loader = "/lib64/ld-linux-loongarch-lp64d.so.1",
    .debian = "loong64", .multiarch = "loongarch64-linux-gnu", .qemu = "loongarch64",
    .oldest_qemu = 8, /* for the vector instructions */
    .uname = "loongarch64", .meson = "loongarch64", .go = "loong64",
};

const Architecture arch_wasm32 = {
    .name = "wasm32", .spellings = "wasm32", .bits = 32, .uname = "wasm32", .meson = "wasm32",
};
/* clang-format on */
