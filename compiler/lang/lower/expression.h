/* Lowering any expression. Operands are evaluated from left to right. */
#ifndef LANGC_COMPILER_LANG_LOWER_EXPRESSION_H
#define LANGC_COMPILER_LANG_LOWER_EXPRESSION_H

#include "compiler/lang/lower/lowering.h"

/* `hint`, which may be NULL, is the type expected of literals and aggregates. Nothing else is
 * converted to it. */
Value lower_expression(Lowering *lower, const Node *node, const Type *hint);
/* A plain value or a place. */
Value lower_operand(Lowering *lower, const Node *node, const Type *hint);
/* Converted to `type`, as `convert` does it. */
Value lower_as(Lowering *lower, const Node *node, const Type *type);
/* For its type alone: it leaves no code, and its faults are none. */
Value lower_unevaluated(Lowering *lower, const Node *node, const Type *hint);
/* An integer that is known now, and not negative. */
bool lower_count(Lowering *lower, const Node *node, uint64_t *count);
/* A string that is known now; NULL after reporting. */
const char *lower_text(Lowering *lower, const Node *node);

/* Goes one level deeper, unless that passes the limit. `lower->depth--` comes back. */
bool descend(Lowering *lower, Span span);

/* A chain of binary operators leans left and may be very long, so it is walked and not recursed. */
typedef struct {
    const Node *leftmost;
    const Node **steps; /* the outermost first */
    size_t count;
} Spine;

/* Stops at && and ||, and at a literal unless `enters_literals`. */
Spine spine_of(Lowering *lower, const Node *node, bool enters_literals);

#endif
