/* Expressions that are types. */
#ifndef LANGC_COMPILER_LANG_LOWER_TYPE_EXPRESSION_H
#define LANGC_COMPILER_LANG_LOWER_TYPE_EXPRESSION_H

#include "compiler/lang/lower/lowering.h"

/* NULL after reporting. */
const Type *as_type(Lowering *lower, Value value);
const Type *lower_type(Lowering *lower, const Node *node);
/* Reports why the last type could not be made. */
Value refuse_type(Lowering *lower, Span span);

/* `element` is the value of the node's first part. */
Value lower_address_type(Lowering *lower, const Node *node, Value element);
Value lower_array_type(Lowering *lower, const Node *node, Value element);
Value lower_function_type(Lowering *lower, const Node *node);
Value lower_tuple_type(Lowering *lower, const Node *node);
/* Gives a named struct the body that the node has. */
bool lower_struct_body(Lowering *lower, const Node *node, const Type *named);

#endif
