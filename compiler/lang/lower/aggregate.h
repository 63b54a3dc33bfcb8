/* `{a, b}`: an array, vector, struct or union of the expected type. Parts left out are zero. */
#ifndef LANGC_COMPILER_LANG_LOWER_AGGREGATE_H
#define LANGC_COMPILER_LANG_LOWER_AGGREGATE_H

#include "compiler/lang/lower/lowering.h"

/* With no `hint`, it is a nameless tuple. */
Value lower_aggregate(Lowering *lower, const Node *node, const Type *hint);

#endif
