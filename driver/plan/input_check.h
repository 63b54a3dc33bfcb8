/* Refusing inputs that were made for another target, before clang or lld misread them.
 * These read the files, and belong in the job that uses them. */
#ifndef LANGC_DRIVER_PLAN_INPUT_CHECK_H
#define LANGC_DRIVER_PLAN_INPUT_CHECK_H

#include "driver/plan/plan.h"
#include "support/text.h"

/* Reads bitcode or textual IR, ready for clang. */
bool input_load_module(Arena *arena, const Plan *plan, const char *path, Bytes *module);
/* An object, archive, shared library or linker script. One that cannot be read is left to lld. */
bool input_check_binary(Arena *arena, const Plan *plan, const char *path);
/* Names an encoding that the tool would take for syntax errors. */
bool input_check_text(const char *path, bool tool_skips_mark);

#endif
