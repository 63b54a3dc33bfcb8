/* What the linker sees: declarations, and variables and values at the top of a file. */
#ifndef LANGC_COMPILER_LANG_LOWER_GLOBAL_H
#define LANGC_COMPILER_LANG_LOWER_GLOBAL_H

#include "compiler/lang/lower/attribute.h"

void lower_declaration(Lowering *lower, const Node *node);
/* The global that a definition of a function or variable fills, with its name bound. `type` is the
 * function type or the reference. NULL after reporting. */
MirGlobal *global_to_define(Lowering *lower, const Node *node, const Type *type,
                            const Attributes *attributes);

/* Each returns the global if the current body sets it, and NULL if nothing has to. */
MirGlobal *define_global_variable(Lowering *lower, const Node *node, const Type *reference,
                                  Value value);
MirGlobal *define_global_value(Lowering *lower, const Node *node, Value value);

#endif
