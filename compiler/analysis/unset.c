/* A read is refused only if no write can come before it on any path, so nothing that may work is.
 */
#include "compiler/analysis/passes.h"

typedef struct {
    Subject *subject;
    PointerMap escapes; /* for each root, the instructions that make a raw pointer into it */
    MirValue read;
    Place *place;
    Block *block;     /* of the read */
    MirValues writes; /* those of the place that may not reach the read */
} Checker;

static bool is_unset(const Subject *subject, const Place *place) {
    return place && place->root->kind == PLACE_LOCAL &&
           (subject->code[place->root->origin].flags & MIR_UNSET);
}

/* A quick test that is right whenever it says yes. */
static bool surely_reaches(const Checker *checker, MirValue write) {
    enum { STEPS = 8 };
    const Block *block = flow_block_at(&checker->subject->flow, write);
    if (write >= checker->read || !block->is_reachable) return false;
    for (unsigned step = 0; step < STEPS; step++) {
        if (block->entered <= checker->block->entered && checker->block->entered <= block->left)
            return true;
        if (!block->successors.count || block->successors.items[0] <= block) return false;
        block = block->successors.items[0];
    }
    return false;
}

static bool writes_place(const Checker *checker, MirValue id) {
    const Places *places = &checker->subject->places;
    uint32_t cursor = 0;
    if (places->code[id].operation == MIR_CONVERT) return true;
    for (MirValue address; (address = next_written(places, &places->code[id], &cursor));)
        if (places_overlap(places, place_of(places, address), checker->place)) return true;
    return false;
}

/* Whether one of them surely reaches the read. Keeps the others. */
static bool any_surely_reaches(Checker *checker, MirValues candidates) {
    size_t before = values_after(candidates, checker->read);
    for (size_t i = 0; i < candidates.count; i++) {
        /* The nearest first. */
        MirValue id = candidates.items[i < before ? before - 1 - i : i];
        if (!writes_place(checker, id)) continue;
        if (surely_reaches(checker, id)) return true;
        VECTOR_PUSH(checker->subject->arena, &checker->writes, id);
    }
    return false;
}

/* Walks back from the read, as far as where the storage is made. */
static bool any_reaches(Checker *checker) {
    Subject *subject = checker->subject;
    Flow *flow = &subject->flow;
    const Block *home = flow_block_at(flow, checker->place->root->origin);
    uint32_t reaches = flow_new_mark(flow);
    Blocks pending = {0};
    for (Block *block = checker->block; block;
         block = pending.count ? pending.items[--pending.count] : NULL) {
        FOR_EACH (earlier, block == home ? (Blocks){0} : block->predecessors) {
            if ((*earlier)->mark != reaches) VECTOR_PUSH(subject->arena, &pending, *earlier);
            (*earlier)->mark = reaches;
        }
    }
    FOR_EACH (write, checker->writes)
        if (flow_block_at(flow, *write)->mark == reaches) return true;
    return false;
}

static bool is_written(Checker *checker) {
    const MirValues *escapes = pointer_map_get(&checker->escapes, checker->place->root);
    const Place *exact = place_exact(checker->place);
    checker->writes.count = 0;
    if (any_surely_reaches(checker, exact->writes_below)) return true;
    for (const Place *above = exact; above; above = above->parent)
        if (any_surely_reaches(checker, above->writes)) return true;
    return (escapes && any_surely_reaches(checker, *escapes)) || any_reaches(checker);
}

static void check_read(Checker *checker, MirValue id, MirValue address, Span span) {
    Subject *subject = checker->subject;
    checker->place = place_of(&subject->places, address);
    if (!is_unset(subject, checker->place) || !checker->place->type->size[VIEW_TARGET]) return;
    checker->read = id;
    checker->block = flow_block_at(&subject->flow, id);
    if (!checker->block->is_reachable || context_gave_up(subject->context) || is_written(checker))
        return;
    error_at(subject->context, span, "%s is read, but nothing has written it",
             place_text(&subject->places, checker->place));
    note_at(subject->context, checker->place->root->span, "it starts as `undef` here");
}

static void note_escape(Checker *checker, const Place *root, MirValue id) {
    Arena *arena = checker->subject->arena;
    MirValues *escapes = pointer_map_get(&checker->escapes, root);
    if (!escapes) escapes = ARENA_NEW(arena, MirValues);
    VECTOR_PUSH(arena, escapes, id);
    pointer_map_set(arena, &checker->escapes, root, escapes);
}

void check_unset(Subject *subject) {
    Places *places = &subject->places;
    Checker checker = {.subject = subject};
    bool has_unset = false;
    for (MirValue id = 1; id < places->count; id++) {
        const MirInstruction *instruction = &subject->code[id];
        has_unset |= instruction->operation == MIR_LOCAL && (instruction->flags & MIR_UNSET);
        const Place *place =
            instruction->operation == MIR_CONVERT && instruction->type->kind == TYPE_POINTER
                ? place_of(places, instruction->a)
                : NULL;
        if (is_unset(subject, place)) note_escape(&checker, place->root, id);
    }
    if (!has_unset) return;
    flow_link(subject->arena, &subject->flow);
    places_index_writes(places);
    for (MirValue id = 1; id < places->count; id++) {
        const MirInstruction *instruction = &subject->code[id];
        MirOperation operation = instruction->operation;
        if (operation == MIR_COPY) check_read(&checker, id, instruction->b, instruction->span);
        bool returns_value = (operation == MIR_RETURN || operation == MIR_RESULT) &&
                             type_lives_in_memory(subject->function->type->element);
        if (operation == MIR_LOAD || returns_value)
            check_read(&checker, id, instruction->a, instruction->span);
        for (uint32_t i = 0; operation == MIR_CALL && i < instruction->call->count; i++) {
            MirArgument argument = instruction->call->arguments[i];
            if (place_lent(places, instruction, i) && !is_mutable(places, argument.value))
                check_read(&checker, id, argument.value, argument.span);
        }
    }
}
