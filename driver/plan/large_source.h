/* Compiling a source so that, if it turns out large, several processes generate its machine code.
 * The object is the same however many of them may run at once. */
#ifndef LANGC_DRIVER_PLAN_LARGE_SOURCE_H
#define LANGC_DRIVER_PLAN_LARGE_SOURCE_H

#include "compiler/bridge/bridge.h"
#include "targets/target.h"

/* In a job's process, as bridge_compile. */
bool compile_with_helpers(Arena *arena, const Target *target, Strings step, ClangInputs inputs);

#endif
