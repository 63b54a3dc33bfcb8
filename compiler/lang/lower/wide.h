/* Integers of more than NATIVE_INTEGER_BITS. LLVM would take time in the square of the width to
 * compile one operation on them, so they go through the functions of wide.lang instead. */
#ifndef LANGC_COMPILER_LANG_LOWER_WIDE_H
#define LANGC_COMPILER_LANG_LOWER_WIDE_H

#include "compiler/lang/lower/lowering.h"

Value wide_operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span);
/* Whether the conversion is one of those. */
bool wide_converts(const Type *from, const Type *to);
Value wide_convert(Lowering *lower, Value value, const Type *type);

#endif
