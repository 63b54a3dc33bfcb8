/* The target table. A target is data: nothing outside targets/ compares triple strings. */
#ifndef LANGC_TARGETS_TARGET_H
#define LANGC_TARGETS_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { OS_LINUX, OS_WINDOWS, OS_NONE } System;
typedef enum { LIBC_NONE, LIBC_GLIBC, LIBC_MUSL, LIBC_MSVCRT } Libc;
typedef enum { FORMAT_ELF, FORMAT_COFF } ObjectFormat;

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
    const char *debian, *multiarch, *kernel, *musl, *qemu;
};

typedef struct {
    System system;
    Libc libc;
    const char *libc_name;
    ObjectFormat format;
    bool static_by_default;
} Platform;

typedef struct {
    const char *name;       /* what langc prints, and the name of the sysroot's folder */
    const char *triple;     /* LLVM's name */
    const char *gnu_triple; /* config.sub's name, if not `name` */
    const Architecture *architecture;
    const Platform *platform;
    const char *spellings; /* of what follows the architecture and vendor, separated by spaces */
    const char *recipe;    /* how sysroots/ makes its sysroot */
    bool bundled;
} Target;

typedef struct {
    const Target *items;
    size_t count;
} Targets;

Targets target_table(void);
/* The target that langc itself was built for. */
const Target *target_host(void);
const char *target_gnu_triple(const Target *target);
/* The same platform with pointers of `bits` bits, or NULL. */
const Target *target_with_width(const Target *target, unsigned bits);
/* Whether the two run the same machine code, whatever the system. */
bool architecture_matches(const Architecture *left, const Architecture *right);
const char *object_format_name(ObjectFormat format);

#endif
