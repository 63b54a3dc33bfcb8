/* Cutting an optimised module into parts whose machine code can be generated apart. How it is cut
 * depends on the module alone. */
#ifndef LANGC_COMPILER_CODEGEN_SPLIT_H
#define LANGC_COMPILER_CODEGEN_SPLIT_H

#include "support/map.h"
#include "support/vector.h"

struct LLVMOpaqueModule;

typedef struct {
    Arena *arena;
    struct LLVMOpaqueModule *module;
    size_t count;     /* of parts; 1 if it is too small or cannot be cut */
    PointerMap parts; /* for each function outside the first, its own */
} Split;

Split split_plan(Arena *arena, struct LLVMOpaqueModule *module);
/* Leaves only one part's definitions; none, for a number past the last. What was local is hidden
 * instead, since other parts may use it. */
void split_keep(const Split *split, size_t part);
/* The names that split_keep would hide, which the joined object must make local again. */
Strings split_locals(const Split *split);

#endif
