/* The type in which two operands meet, and comparison by mathematical value. */
#ifndef LANGC_COMPILER_LANG_LOWER_COMPARE_H
#define LANGC_COMPILER_LANG_LOWER_COMPARE_H

#include "compiler/lang/lower/lowering.h"

/* Of two plain numbers or vectors; NULL if they have none. */
const Type *common_type(Lowering *lower, Value left, Value right);
/* False, with nothing reported, if such values cannot be compared. */
bool compare(Lowering *lower, MirOperation operation, Value left, Value right, Span span,
             Value *result);

#endif
