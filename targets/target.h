/* The target table. A target is data: nothing outside targets/ compares triple strings. */
#ifndef LANGC_TARGETS_TARGET_H
#define LANGC_TARGETS_TARGET_H

#include "targets/architecture.h"
#include "targets/board.h"

typedef enum { OS_LINUX, OS_WINDOWS, OS_WASI, OS_NONE } System;
typedef enum { LIBC_NONE, LIBC_GLIBC, LIBC_MUSL, LIBC_MINGW, LIBC_WASI, LIBC_PICOLIBC } Libc;
typedef enum { FORMAT_ELF, FORMAT_COFF, FORMAT_WASM } ObjectFormat;

typedef struct {
    System system;
    Libc libc;
    const char *libc_name;
    ObjectFormat format;
    bool static_by_default;
    const char *features; /* what `langc targets` promises, separated by spaces */
} Platform;

typedef struct {
    const char *name;   /* what langc prints, and the name of the sysroot's folder */
    const char *triple; /* LLVM's name */
    const Architecture *architecture;
    const Platform *platform;
    const char *spellings; /* of what follows the architecture and vendor, separated by spaces */
    const char *recipe;    /* how sysroots/ makes its sysroot */

    const char *cpu_spellings; /* if not the architecture's own */
    const char *gnu_triple;    /* config.sub's name, if not `name` */
    const char *rust_triple;   /* if not `triple`; empty if Rust lacks the target */
    const char *flags;         /* for clang, ahead of the user's; separated by spaces */
    unsigned glibc;            /* the N of glibc 2.N */
    const Board *board;
    bool bundled;
    bool cannot_run; /* no emulator for it runs on the hosts that langc does */
} Target;

typedef struct {
    const Target *items;
    size_t count;
} Targets;

/* Of the rows with one architecture and platform, the first is the default. */
Targets target_table(void);
/* The target that langc itself was built for. */
const Target *target_host(void);
const char *target_gnu_triple(const Target *target);
const char *target_rust_triple(const Target *target);
/* The default row of the same architecture and platform: the target without its glibc version. */
const Target *target_default(const Target *target);
/* The same platform and glibc with pointers of `bits` bits, or NULL. */
const Target *target_with_width(const Target *target, unsigned bits);
/* Whether its runtime has the conversions of half floats that LLVM's code calls, as LLVM calls
 * them. */
bool target_has_float16(const Target *target);
const char *object_format_name(ObjectFormat format);

#endif
