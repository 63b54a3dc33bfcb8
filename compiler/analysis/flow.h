/* A function's blocks, and the ways between them. Blocks are in the order of their instructions, so
 * an edge goes backwards only to close a loop. */
#ifndef LANGC_COMPILER_ANALYSIS_FLOW_H
#define LANGC_COMPILER_ANALYSIS_FLOW_H

#include "compiler/mir/mir.h"

typedef struct Block Block;
typedef VECTOR(Block *) Blocks;

struct Block {
    MirValue first, last;
    Blocks successors;
    Blocks predecessors; /* only those that are reachable, once flow_link has run */
    bool is_reachable;   /* taking any condition to go either way */
    uint32_t mark;       /* for a pass to use, with flow_new_mark */

    /* The rest is set by flow_link. */
    uint32_t entered, left; /* the order of a depth-first search */
    Block *loop; /* the head of the innermost that it is in; for a head, of the next outside */
    MirValue loop_end; /* for a head, the last instruction of its loop; otherwise 0 */
};

typedef struct {
    Block *items;
    size_t count;
    Block **by_label;
    uint32_t marks;
    bool is_linked;
} Flow;

Flow flow_of(Arena *arena, const MirGlobal *function);
/* Adds what only some passes need. */
void flow_link(Arena *arena, Flow *flow);
Block *flow_block_at(const Flow *flow, MirValue instruction);

/* A mark that no block has yet. */
static inline uint32_t flow_new_mark(Flow *flow) {
    return ++flow->marks;
}

#endif
