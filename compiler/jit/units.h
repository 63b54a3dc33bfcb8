/* Running compile-time units. Each function and variable is compiled once, when a unit first needs
 * it, and later units find it by its address. */
#ifndef LANGC_COMPILER_JIT_UNITS_H
#define LANGC_COMPILER_JIT_UNITS_H

#include "compiler/analysis/analysis.h"
#include "compiler/mir/front_end.h"

/* There is one for the process. It starts LLVM's JIT only when the first unit comes. */
UnitRunner *unit_runner_open(Arena *arena, MirModule *module, Analysis *analysis);

#endif
