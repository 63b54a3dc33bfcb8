/* What a file's first bytes say about the machine that it is for. */
#ifndef LANGC_TARGETS_BINARY_H
#define LANGC_TARGETS_BINARY_H

#include "targets/target.h"

typedef enum {
    BINARY_NONE, /* text, or nothing that we know */
    BINARY_ARCHIVE,
    BINARY_BITCODE,
    BINARY_MACH_O,
    BINARY_NATIVE, /* the remaining fields are set */
} BinaryKind;

typedef struct {
    BinaryKind kind;
    ObjectFormat format;
    const Architecture *architecture; /* NULL for one that no target has */
    bool is_program;
    bool is_shared;     /* a shared library, or a program in the same form */
    bool is_for_board;  /* laid out by langc for an emulated board */
    const char *loader; /* of a dynamic ELF program; points into the bytes */
} Binary;

Binary binary_identify(Bytes bytes);
/* As in "built for ...". */
const char *binary_describe(Arena *arena, const Binary *binary);
/* Whether it is machine code of the target's format and architecture. */
bool binary_suits(const Binary *binary, const Target *target);
/* Why machine code cannot be linked for the target, to follow its name; NULL if it can. With
 * `has_floor`, a library is refused if it would not load on the glibc that the target promises. */
const char *binary_misfit(Arena *arena, Bytes code, const Target *target, bool has_floor);
/* Whether a program is for the target's system and C library too, as far as can be told. */
bool binary_runs_on(const Binary *binary, const Target *target);

/* The contents of an ELF file's section with that name; no data if there is none. */
Bytes binary_section(Bytes elf, const char *name);
/* The N of the newest glibc 2.N that a dynamic ELF file asks for, or 0. */
unsigned binary_glibc_needed(Bytes elf);
/* The N of the glibc 2.N that first had a symbol version, or 0 if it is not glibc's. */
unsigned binary_glibc_of_version(const char *version);
/* The names in an ELF file's dynamic entries with a tag, like DT_SONAME. They point into the bytes.
 */
Strings binary_dynamic_names(Arena *arena, Bytes elf, unsigned tag);
/* The shared libraries that an ELF file asks for. */
Strings binary_libraries_needed(Arena *arena, Bytes elf);

#endif
