/* Built-in names that look like functions, but get their arguments as syntax. */
#ifndef LANGC_COMPILER_LANG_LOWER_INTRINSIC_H
#define LANGC_COMPILER_LANG_LOWER_INTRINSIC_H

#include "compiler/lang/lower/lowering.h"

struct Intrinsic {
    const char *name, *usage;
    size_t fewest, most; /* arguments */
    Value (*lower)(Lowering *lower, const Node *call);
};

Value call_intrinsic(Lowering *lower, const Intrinsic *intrinsic, const Node *call);
/* Defines them, and the built-in types and constants, in the current file. */
void define_builtins(Lowering *lower);

#endif
