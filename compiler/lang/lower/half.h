/* float(16) where the target's runtime lacks its conversions, or has them with another calling
 * convention than LLVM's. The functions of half.lang stand in, and arithmetic is done in float(32).
 */
#ifndef LANGC_COMPILER_LANG_LOWER_HALF_H
#define LANGC_COMPILER_LANG_LOWER_HALF_H

#include "compiler/lang/lower/lowering.h"

static inline bool is_emulated_half(const Lowering *lower, const Type *type) {
    return type->kind == TYPE_FLOAT && type->bits == 16 &&
           !lower->types->machines[VIEW_TARGET].has_float16;
}

Value half_operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span);
/* From or to float(16). */
Value half_convert(Lowering *lower, Value value, const Type *type);

#endif
