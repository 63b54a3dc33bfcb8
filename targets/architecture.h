/* Processors, and what each tool and distribution calls them. */
#ifndef LANGC_TARGETS_ARCHITECTURE_H
#define LANGC_TARGETS_ARCHITECTURE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Architecture Architecture;
struct Architecture {
    const char *name;
    const char *spellings; /* of a triple's first part, separated by spaces */
    unsigned bits;
    bool big_endian;
    const Architecture *other_width; /* what -m32 or -m64 switches to */
    uint16_t elf_machine, coff_machine;
    const char *elf_emulation, *coff_emulation; /* lld's -m */
    const char *glibc_loader;

    /* What other projects call it. */
    const char *debian, *multiarch, *kernel, *musl, *conda, *compiler_rt, *qemu, *uname, *meson,
        *go;
    unsigned oldest_qemu; /* the first version that runs its code, if that is recent */
};

extern const Architecture arch_x86_64, arch_i686, arch_aarch64, arch_arm, arch_powerpc64le,
    arch_s390x, arch_riscv32, arch_riscv64, arch_loongarch64, arch_wasm32;

#endif
