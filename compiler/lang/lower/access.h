/* Reaching the parts of things: members and elements. */
#ifndef LANGC_COMPILER_LANG_LOWER_ACCESS_H
#define LANGC_COMPILER_LANG_LOWER_ACCESS_H

#include "compiler/lang/lower/lowering.h"

/* `whole` is the value of the node's first part. */
Value lower_member(Lowering *lower, const Node *node, Value whole);
Value lower_index(Lowering *lower, const Node *node);

Value field_of(Lowering *lower, Value whole, uint32_t index, Span span);
/* Of an array or vector, with no check of the index. */
Value element_of(Lowering *lower, Value whole, Value index, Span span);
/* Reports a field that is private to somewhere else. */
bool require_accessible(Lowering *lower, const Type *type, const Field *field, Span span);

#endif
