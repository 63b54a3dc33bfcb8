/* Conversions: those that happen unasked, and casts. */
#ifndef LANGC_COMPILER_LANG_LOWER_CONVERT_H
#define LANGC_COMPILER_LANG_LOWER_CONVERT_H

#include "compiler/lang/lower/lowering.h"

/* `value` is a plain value or a place. */
bool can_convert(Lowering *lower, Value value, const Type *type);
/* To a reference, the result is a place. To a type that lives in memory it may be one. */
Value convert(Lowering *lower, Value value, const Type *type);
/* The same, but as in C a string can be passed as a plain `*char`: v_pointer_type has no const. */
Value convert_argument(Lowering *lower, Value value, const Type *type);
/* `(value : type)` */
Value cast(Lowering *lower, Value value, const Type *type, Span span);
/* A plain number, vector or address as another, with no check. */
Value convert_unchecked(Lowering *lower, Value value, const Type *type);
/* With C's promotions, for the `...` of a call. */
Value promote_variadic(Lowering *lower, Value value);
const Type *promoted_type(Lowering *lower, const Type *type);
/* A bool: whether a number or pointer is not 0. */
Value to_condition(Lowering *lower, Value value);
/* Reports arithmetic that the target cannot do. */
bool require_arithmetic(Lowering *lower, const Type *type, Span span);

#endif
