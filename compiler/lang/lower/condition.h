/* Conditions, && and ||: control flow, or a bool made by it. */
#ifndef LANGC_COMPILER_LANG_LOWER_CONDITION_H
#define LANGC_COMPILER_LANG_LOWER_CONDITION_H

#include "compiler/lang/lower/lowering.h"

typedef enum { NEVER, ALWAYS, SOMETIMES } Outcome;

/* Ends the block, going on at one label or the other. */
Outcome lower_branch(Lowering *lower, const Node *node, MirLabel yes, MirLabel no);
Value lower_logical(Lowering *lower, const Node *node);

#endif
