/* The ways that people and tools spell a target. */
#ifndef LANGC_TARGETS_TRIPLE_H
#define LANGC_TARGETS_TRIPLE_H

#include "support/arena.h"
#include "targets/target.h"

/* The target that a spelling means, or NULL. */
const Target *triple_find(Arena *arena, const char *spelling);
/* For a spelling that means no target: the one that is a few typing mistakes away, or NULL. */
const Target *triple_suggest(Arena *arena, const char *spelling);
/* For a spelling that means no target: the family of systems that it names and that langc leaves
 * out ("Apple"), or NULL. */
const char *triple_excluded_family(Arena *arena, const char *spelling);
/* triple_find, reporting why there is no such target. */
const Target *triple_require(Arena *arena, const char *spelling);

/* Whether code that LLVM made for `triple` suits the target's architecture and system. */
bool triple_suits(Arena *arena, const char *triple, const Target *target);

#endif
