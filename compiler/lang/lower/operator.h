/* Operators and assignments: the user's overload if one fits, else the built-in meaning. */
#ifndef LANGC_COMPILER_LANG_LOWER_OPERATOR_H
#define LANGC_COMPILER_LANG_LOWER_OPERATOR_H

#include "compiler/lang/lower/lowering.h"

Value lower_binary(Lowering *lower, const Node *node, const Type *hint);
Value lower_prefix(Lowering *lower, const Node *node, const Type *hint);
Value lower_postfix(Lowering *lower, const Node *node);
void lower_assignment(Lowering *lower, const Node *node);

#endif
