/* What a file's first bytes say about the machine that it is for. */
#ifndef LANGC_TARGETS_BINARY_H
#define LANGC_TARGETS_BINARY_H

#include "support/text.h"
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
    const char *loader; /* of a dynamic ELF program; points into the bytes */
} Binary;

Binary binary_identify(Bytes bytes);
/* As in "built for ...". */
const char *binary_describe(Arena *arena, const Binary *binary);
/* The first target that could have made a native program, or NULL. */
const Target *binary_target(const Binary *binary);

#endif
