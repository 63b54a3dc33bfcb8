/* Using a generic: the types and constants that are not written come from the other arguments. */
#ifndef LANGC_COMPILER_LANG_GENERICS_INFERENCE_H
#define LANGC_COMPILER_LANG_GENERICS_INFERENCE_H

#include "compiler/lang/generics/generic.h"

/* As call_function. With only its types and constants as arguments, gives the instance itself. */
Value call_generic(Lowering *lower, const Generic *generic, const Value *values, size_t value_count,
                   const Node *nodes, Span span);

/* The type of value parameter number `index`, if the first `count` are `values`; NULL if those do
 * not settle it. */
const Type *generic_parameter_type(Lowering *lower, const Generic *generic, const Value *values,
                                   size_t count, size_t index);
/* The generic struct whose instances the first value parameter takes, or NULL. */
const Generic *generic_receiver(Lowering *lower, const Generic *generic);

#endif
