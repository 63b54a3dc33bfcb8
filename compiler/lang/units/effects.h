/* Finding what a compile-time unit does besides talking to the compiler. */
#ifndef LANGC_COMPILER_LANG_UNITS_EFFECTS_H
#define LANGC_COMPILER_LANG_UNITS_EFFECTS_H

#include "compiler/lang/lower/lowering.h"

typedef struct {
    const char *what; /* "calls `puts`"; NULL if there is nothing */
    Span span;
    bool is_write; /* to a global */
} Effect;

/* In the function or any that it uses; a write, if there is one. */
Effect effect_of(Lowering *lower, MirGlobal *function);

#endif
