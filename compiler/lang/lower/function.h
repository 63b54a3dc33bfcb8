/* Definitions of functions. */
#ifndef LANGC_COMPILER_LANG_LOWER_FUNCTION_H
#define LANGC_COMPILER_LANG_LOWER_FUNCTION_H

#include "compiler/lang/lower/lowering.h"

void lower_function(Lowering *lower, const Node *node);
/* Reports unless a function of that type can be defined. */
bool check_signature(Lowering *lower, const Node *node, const Type *type);
/* A function with no parameters and no result, for a unit or an initialiser. */
MirGlobal *action_new(Lowering *lower, const char *name, Span span);
/* Makes `block` the code of `function`. `parameters` is the list that names them. */
void lower_function_body(Lowering *lower, MirGlobal *function, const Node *parameters,
                         const Node *block);

#endif
