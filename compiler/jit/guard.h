/* Calling a compile-time unit so that, however it ends, the user is told where. Calls may nest. */
#ifndef LANGC_COMPILER_JIT_GUARD_H
#define LANGC_COMPILER_JIT_GUARD_H

#include "compiler/context/context.h"

/* False if it was abandoned. One that crashes is reported, and ends the process. */
bool guard_call(Context *context, Span unit, void (*function)(void *data), void *data);
/* From inside a unit. */
void guard_abandon(void) __attribute__((noreturn));
/* The same, with an error at the unit's running call. */
void guard_fail(const char *message) __attribute__((noreturn));

#endif
