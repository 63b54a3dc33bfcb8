/* Literals. Numbers, and expressions made only of them, have no type until one is expected. */
#ifndef LANGC_COMPILER_LANG_LOWER_LITERAL_H
#define LANGC_COMPILER_LANG_LOWER_LITERAL_H

#include "compiler/lang/lower/lowering.h"

/* `node` is NODE_IS_LITERAL. The result has the type `hint` if such a literal can. */
Value lower_literal(Lowering *lower, const Node *node, const Type *hint);
/* The same, but no integer in it wraps or is refused; `hint` only says which float. */
Value lower_exact_literal(Lowering *lower, const Node *node, const Type *hint);
/* As the operand of a cast to `type`, which may be too narrow for it. */
Value lower_literal_to_cast(Lowering *lower, const Node *node, const Type *type);
/* The type that it has with nothing expected of it, or a wider one if that would not hold it. */
const Type *literal_natural_type(Lowering *lower, const Node *node);
Value lower_string(Lowering *lower, const Node *node);
Value lower_character(Lowering *lower, const Node *node);

#endif
