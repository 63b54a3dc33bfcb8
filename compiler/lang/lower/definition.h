/* Definitions and declarations, local or at the top of a file. */
#ifndef LANGC_COMPILER_LANG_LOWER_DEFINITION_H
#define LANGC_COMPILER_LANG_LOWER_DEFINITION_H

#include "compiler/lang/lower/lowering.h"

static inline bool node_is_definition(const Node *node) {
    return node->kind >= NODE_BINDING || node->kind == NODE_ERROR ||
           (node->kind == NODE_STRUCT && node->name);
}

/* Returns the global whose value the current body now sets, if there is one. */
MirGlobal *lower_definition(Lowering *lower, const Node *node);
/* Binds the name that the node defines. */
Symbol *bind_definition(Lowering *lower, const Node *node, Value value);

#endif
