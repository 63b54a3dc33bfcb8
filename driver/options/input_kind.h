/* What an input is, going by its name or by -x. */
#ifndef LANGC_DRIVER_OPTIONS_INPUT_KIND_H
#define LANGC_DRIVER_OPTIONS_INPUT_KIND_H

#include "support/arena.h"

#include <stdbool.h>

typedef struct {
    const char *language; /* its name for -x */
    const char *extensions;
    bool is_cxx;
    bool is_header;
    bool is_ours;     /* Lang or Tisp, which langc compiles itself */
    bool is_resource; /* a Windows resource script */
    bool is_module;   /* LLVM IR, as text or bitcode */
} InputKind;

/* NULL for what goes to the linker as it is. */
const InputKind *input_kind_of_path(Arena *arena, const char *path);
/* A language that is not in our table is left for clang to accept or refuse. */
const InputKind *input_kind_of_language(Arena *arena, const char *language);
bool path_is_bitcode(Arena *arena, const char *path);
/* Whether it is a linker script or a list of exports. */
bool path_is_linker_text(Arena *arena, const char *path);
/* Whether a file with this name is something that people write by hand. */
bool path_is_source(Arena *arena, const char *path);

#endif
