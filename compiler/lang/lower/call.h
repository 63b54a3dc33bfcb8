/* Calls: of functions, methods and intrinsics. */
#ifndef LANGC_COMPILER_LANG_LOWER_CALL_H
#define LANGC_COMPILER_LANG_LOWER_CALL_H

#include "compiler/lang/lower/lowering.h"

Value lower_call(Lowering *lower, const Node *node, const Type *hint);
/* `callee` is a function, a pointer to one or a generic. Its arguments are `values`, then the list
 * `nodes`. */
Value call_function(Lowering *lower, Value callee, const Value *values, size_t value_count,
                    const Node *nodes, Span span);
/* A function of a file in the bundled library. */
Value call_library_function(Lowering *lower, const char *file, const char *name,
                            const Value *values, size_t count, Span span);
/* A converted argument, as a call instruction holds it. */
MirArgument argument_of(Lowering *lower, Value value, bool is_reference);

#endif
