#include "compiler/analysis/flow.h"

#include "compiler/mir/constant.h"

static void add_successors(Arena *arena, const Flow *flow, Block *block,
                           const MirInstruction *end) {
    size_t count = end->operation == MIR_JUMP     ? 1
                   : end->operation == MIR_BRANCH ? 2
                   : end->operation == MIR_SWITCH ? end->choice->cases.count + 1
                                                  : 0;
    if (!count) return;
    Block **targets = (Block **)arena_allocate(arena, count * sizeof *targets);
    block->successors = (Blocks){targets, count, count};
    *targets++ = flow->by_label[end->operation == MIR_SWITCH ? end->choice->otherwise : end->b];
    if (end->operation == MIR_BRANCH) *targets = flow->by_label[end->c];
    if (end->operation == MIR_SWITCH)
        FOR_EACH (one, end->choice->cases) *targets++ = flow->by_label[one->label];
}

Flow flow_of(Arena *arena, const MirGlobal *function) {
    const MirCode *code = &function->code;
    Flow flow = {.items = arena_allocate(arena, code->label_count * sizeof(Block)),
                 .by_label = (Block **)arena_allocate(arena, code->label_count * sizeof(Block *))};
    Block *block = flow.items;
    for (MirValue i = 0; i < code->count; i++) {
        const MirInstruction *instruction = &code->items[i];
        if (instruction->operation == MIR_LABEL) {
            block = flow.by_label[instruction->b] = &flow.items[flow.count++];
            block->first = i;
        } else if (mir_ends_block(instruction->operation)) {
            block->last = i;
        }
    }
    flow.items[0].is_reachable = true;
    FOR_EACH (each, flow) {
        add_successors(arena, &flow, each, &code->items[each->last]);
        if (each->is_reachable)
            FOR_EACH (next, each->successors) (*next)->is_reachable = true;
    }
    return flow;
}

static void number_depth_first(Arena *arena, Flow *flow) {
    typedef struct {
        Block *block;
        size_t next;
    } Visit;
    Visit *stack = arena_allocate(arena, flow->count * sizeof(Visit));
    uint32_t clock = flow->items[0].entered = 1;
    stack[0].block = flow->items;
    for (size_t depth = 1; depth;) {
        Visit *top = &stack[depth - 1];
        if (top->next == top->block->successors.count) {
            stack[--depth].block->left = clock;
            continue;
        }
        Block *next = top->block->successors.items[top->next++];
        if (next->entered) continue;
        next->entered = ++clock;
        stack[depth++] = (Visit){next, 0};
    }
}

void flow_link(Arena *arena, Flow *flow) {
    if (flow->is_linked) return;
    flow->is_linked = true;
    FOR_EACH (block, *flow) {
        FOR_EACH (next, block->is_reachable ? block->successors : (Blocks){0}) {
            VECTOR_PUSH(arena, &(*next)->predecessors, block);
            if (*next <= block) (*next)->loop_end = block->last;
        }
    }
    Block *loop = NULL;
    FOR_EACH (block, *flow) {
        while (loop && loop->loop_end < block->first) loop = loop->loop;
        block->loop = loop;
        if (block->loop_end) loop = block;
    }
    number_depth_first(arena, flow);
}

Block *flow_block_at(const Flow *flow, MirValue instruction) {
    size_t low = 0;
    for (size_t high = flow->count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (flow->items[middle].first <= instruction) low = middle;
        else high = middle;
    }
    return &flow->items[low];
}
