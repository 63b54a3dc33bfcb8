/* Special identifiers: methods, properties and operators, chosen by the first parameter's type. */
#ifndef LANGC_COMPILER_LANG_LOWER_OVERLOAD_H
#define LANGC_COMPILER_LANG_LOWER_OVERLOAD_H

#include "compiler/lang/lower/lowering.h"

/* The name under which a definition of `special` with that function type is bound. NULL after
 * reporting that it is no special identifier, or that the type does not suit it. */
Name *overload_key(Lowering *lower, Name *special, const Type *function, Span span);

/* The same for a function or a generic. */
Name *overload_key_of_value(Lowering *lower, Name *special, Value value, Span span);

typedef struct {
    Value function;      /* an error value if there is none */
    Value first;         /* the operand, or what it points to if that was the match */
    bool has_const_twin; /* another would have taken `first` as const */
} Overload;

/* `special` may be NULL. `second`, if set, must suit the second parameter. */
Overload overload_find(Lowering *lower, const Name *special, Value first, const Value *second);
/* For `first.name` or `first.name(...)`, also through a pointer. */
Overload overload_find_member(Lowering *lower, const Name *name, bool is_call, Value first);
/* With `first`, and then the list `arguments`. */
Value overload_call(Lowering *lower, Overload overload, const Node *arguments, Span span);
/* Considers the names of the methods and properties of a type. */
void overload_suggest_member(Lowering *lower, const Type *type, Suggestion *suggestion);
/* The type of parameter number `index`, or NULL. */
const Type *overload_parameter(Lowering *lower, Overload overload, uint32_t index);

#endif
