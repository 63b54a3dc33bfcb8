/* Function bodies, their scopes, and the ways out of them. */
#ifndef LANGC_COMPILER_LANG_LOWER_BODY_H
#define LANGC_COMPILER_LANG_LOWER_BODY_H

#include "compiler/lang/lower/lowering.h"

/* Makes `body` the current one, at the top of a file until it has a scope. */
void body_begin(Lowering *lower, Body *body, const Type *result);
/* Ends it and makes it the code of `function`; with NULL, drops it. */
void body_end(Lowering *lower, MirGlobal *function, Span end);

void scope_begin(Lowering *lower, Scope *scope);
/* Runs what was deferred in the innermost scope, and forgets its names. */
void scope_end(Lowering *lower, Span end);
/* Records in the MIR what the source calls a value or place. Returns it under that name. */
Value scope_name_value(Lowering *lower, const Name *name, Span span, Value value, MirName role);

void lower_defer(Lowering *lower, const Node *node);
/* Leaves by `exit`, through all that has been deferred on the way. */
void leave(Lowering *lower, Exit exit, Span span);
/* Makes `label` where `exit` leads from here on. Returns where it led before. */
ExitTarget set_exit(Lowering *lower, Exit exit, MirLabel label);

static inline Span span_of_last_byte(Span span) {
    return (Span){span.end - 1, span.end};
}

#endif
