/* Compiles a source on top of a precompiled copy of the system headers at its top.
 *
 * The first compile makes that copy and uses it like any later one, so the object's bytes do not
 * depend on what the cache holds. */
#ifndef LANGC_COMPILER_PREAMBLE_PREAMBLE_H
#define LANGC_COMPILER_PREAMBLE_PREAMBLE_H

#include "compiler/bridge/bridge.h"

/* False if the step is still to be run in the ordinary way: it does not suit, or clang has
 * something to say. With no `cache_folder`, nothing is kept. */
bool preamble_compile(Arena *arena, Strings step, const ClangInputs *inputs,
                      const char *cache_folder);

#endif
