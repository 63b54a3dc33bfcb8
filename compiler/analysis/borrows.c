/* A borrow is a name for a place, or a reference that a call has returned. It is live wherever one
 * of its uses can still come.
 *
 * Finding that exactly takes a walk over the blocks, so it is left for a borrow whose place is
 * written somewhere between its start and its end in the order of the code. */
#include "compiler/analysis/passes.h"
#include "compiler/analysis/summaries.h"

typedef struct {
    Subject *subject;
    MirValues *uses;  /* of each borrow */
    MirValues calls;  /* of functions with code */
    uint32_t *visits; /* by value, for comes_through */
    uint32_t visit;
    MirValue *next_use; /* by block: where the borrow is used after the block's start */

    MirValue
        *returned; /* by block: the borrow, if the code in it runs after that has been returned */

    MirValue borrow, end;
    Place *place;
    uint32_t live; /* the mark of the blocks at whose start it is live; 0 until they are known */
} Checker;

static void note_use(Checker *checker, MirValue operand, MirValue user) {
    const Places *places = &checker->subject->places;
    MirValue via = place_of(places, operand) ? places->targets[operand].via : 0;
    if (via) VECTOR_PUSH(checker->subject->arena, &checker->uses[via], user);
}

static void find_uses(Checker *checker) {
    Subject *subject = checker->subject;
    for (MirValue id = 1; id < subject->places.count; id++) {
        const MirInstruction *instruction = &subject->code[id];
        if (instruction->a) note_use(checker, instruction->a, id);
        if (instruction->operation == MIR_COPY || instruction->operation == MIR_STORE)
            note_use(checker, instruction->b, id);
        if (instruction->operation != MIR_CALL) continue;
        for (uint32_t i = 0; i < instruction->call->count; i++)
            note_use(checker, instruction->call->arguments[i].value, id);
        const MirGlobal *callee = callee_of(subject->code, instruction);
        if (callee && callee->file) VECTOR_PUSH(subject->arena, &checker->calls, id);
    }
}

/* A returned reference is live through all that is deferred. Those blocks lead nowhere else. */
static bool note_if_returned(Checker *checker, MirValue use) {
    Subject *subject = checker->subject;
    if (subject->code[use].operation != MIR_RESULT ||
        subject->function->type->element->kind != TYPE_REFERENCE)
        return false;
    Blocks pending = {0};
    for (Block *block = flow_block_at(&subject->flow, use); block;
         block = pending.count ? pending.items[--pending.count] : NULL) {
        FOR_EACH (next, block->successors) {
            MirValue *returned = &checker->returned[*next - subject->flow.items];
            if (*returned != checker->borrow) VECTOR_PUSH(subject->arena, &pending, *next);
            *returned = checker->borrow;
        }
    }
    return true;
}

/* A use in a loop that the borrow came before comes again each time round. */
static MirValue end_of(Checker *checker) {
    MirValues uses = checker->uses[checker->borrow];
    bool is_returned = false;
    FOR_EACH (use, uses) is_returned |= note_if_returned(checker, *use);
    if (is_returned) return (MirValue)checker->subject->places.count;
    MirValue end = uses.items[uses.count - 1];
    for (const Block *loop = flow_block_at(&checker->subject->flow, end);
         loop && loop->first > checker->borrow; loop = loop->loop)
        if (loop->loop_end > end) end = loop->loop_end;
    return end;
}

static void find_live_blocks(Checker *checker) {
    Flow *flow = &checker->subject->flow;
    const Block *home = flow_block_at(flow, checker->borrow);
    checker->live = flow_new_mark(flow);
    Arena arena = {0};
    Blocks pending = {0};
    FOR_EACH (use, checker->uses[checker->borrow]) {
        for (Block *block = flow_block_at(flow, *use); block;
             block = pending.count ? pending.items[--pending.count] : NULL) {
            if (block == home || block->mark == checker->live) continue;
            block->mark = checker->live;
            checker->next_use[block - flow->items] = *use;
            FOR_EACH (earlier, block->predecessors) VECTOR_PUSH(&arena, &pending, *earlier);
        }
    }
    arena_release(&arena);
}

/* A use of the borrow that can come after the instruction, or 0. */
static MirValue use_after(Checker *checker, MirValue id) {
    Flow *flow = &checker->subject->flow;
    const Block *block = flow_block_at(flow, id);
    MirValues uses = checker->uses[checker->borrow];
    size_t next = values_after(uses, id);
    if (!block->is_reachable) return 0;
    if (next < uses.count && uses.items[next] <= block->last) return uses.items[next];
    if (checker->returned[block - flow->items] == checker->borrow)
        return uses.items[uses.count - 1];
    if (!checker->live) find_live_blocks(checker);
    FOR_EACH (successor, block->successors)
        if ((*successor)->mark == checker->live) return checker->next_use[*successor - flow->items];
    return 0;
}

/* Whether a reference was made from the borrow, through any others. */
static bool comes_through(Checker *checker, MirValue address) {
    Subject *subject = checker->subject;
    const Referent *targets = subject->places.targets;
    MirValues pending = {0};
    checker->visit++;
    for (MirValue via = targets[address].via; via != checker->borrow;
         via = pending.items[--pending.count]) {
        const MirInstruction *instruction = &subject->code[via];
        if (via > checker->borrow && checker->visits[via] != checker->visit) {
            checker->visits[via] = checker->visit;
            if (instruction->operation == MIR_NAME)
                VECTOR_PUSH(subject->arena, &pending, targets[instruction->a].via);
            for (uint32_t i = 0; instruction->operation == MIR_CALL && i < instruction->call->count;
                 i++)
                if (place_lent(&subject->places, instruction, i))
                    VECTOR_PUSH(subject->arena, &pending,
                                targets[instruction->call->arguments[i].value].via);
        }
        if (!pending.count) return false;
    }
    return true;
}

static bool report(Checker *checker, MirValue id, Span span, const char *what) {
    Subject *subject = checker->subject;
    MirValue use = use_after(checker, id);
    if (!use) return false;
    const MirInstruction *borrow = &subject->code[checker->borrow];
    error_at(subject->context, span, "%s while it is borrowed", what);
    note_at(subject->context, borrow->span, "borrowed here, and used again on line %u",
            context_locate(subject->context, subject->code[use].span.start).line);
    if (borrow->operation == MIR_NAME)
        help(subject->context, "for a copy instead of a borrow, give it a type: `%s: %s = %s`",
             borrow->name->text, type_text(subject->arena, borrow->type->element),
             place_path(&subject->places, checker->place));
    else help(subject->context, "work out the other part first, in a statement of its own");
    return true;
}

/* A borrow with no name, as in `list[0] := list[1]`, minds only the calls that really write; and
 * none minds an accessor that does not. */
static bool is_harmless(Checker *checker, const MirInstruction *instruction, uint32_t argument) {
    Subject *subject = checker->subject;
    bool is_lenient = subject->code[checker->borrow].operation == MIR_CALL ||
                      ((instruction->flags & MIR_ACCESSOR) && !argument);
    return is_lenient && instruction->operation == MIR_CALL &&
           !may_write_parameter(subject->analysis, callee_of(subject->code, instruction), argument);
}

static bool check_write(Checker *checker, MirValue id) {
    const Places *places = &checker->subject->places;
    const MirInstruction *instruction = &places->code[id];
    uint32_t cursor = 0;
    for (MirValue address; (address = next_written(places, instruction, &cursor));) {
        const Place *written = place_of(places, address);
        if (comes_through(checker, address) || !places_overlap(places, written, checker->place) ||
            is_harmless(checker, instruction, cursor - 1))
            continue;
        bool is_call = instruction->operation == MIR_CALL;
        return report(checker, id,
                      is_call ? instruction->call->arguments[cursor - 1].span : instruction->span,
                      text_format(places->arena, "%s is %s", place_text(places, written),
                                  is_call ? "passed as a mutable reference" : "written"));
    }
    return false;
}

static bool check_global_write(Checker *checker, MirValue id) {
    Subject *subject = checker->subject;
    const MirGlobal *callee = callee_of(subject->code, &subject->code[id]);
    Span write = global_access_in(subject->analysis, callee, checker->place, ACCESS_WRITE);
    if (!write.start || !report(checker, id, subject->code[id].span,
                                text_format(subject->arena, "`%s` may write %s", callee->name,
                                            place_text(&subject->places, checker->place))))
        return false;
    note_at(subject->context, write, "it is written here");
    return true;
}

static bool check_each(Checker *checker, MirValues candidates,
                       bool (*check)(Checker *checker, MirValue id)) {
    for (size_t i = values_after(candidates, checker->borrow);
         i < candidates.count && candidates.items[i] <= checker->end; i++)
        if (check(checker, candidates.items[i])) return true;
    return false;
}

static bool check_around(Checker *checker, Place *place) {
    place = place_exact(place);
    if (check_each(checker, place->writes_below, check_write)) return true;
    for (const Place *above = place; above; above = above->parent)
        if (check_each(checker, above->writes, check_write)) return true;
    return place->root->global && has_global_writers(checker->subject->analysis, place) &&
           check_each(checker, checker->calls, check_global_write);
}

void check_borrows(Subject *subject) {
    Places *places = &subject->places;
    Checker checker = {.subject = subject};
    for (MirValue id = 1; id < places->count; id++) {
        if (places->targets[id].via != id) continue;
        if (!checker.uses) {
            checker.uses = arena_allocate(subject->arena, places->count * sizeof(MirValues));
            checker.visits = arena_allocate(subject->arena, places->count * sizeof(uint32_t));
            checker.next_use =
                arena_allocate(subject->arena, subject->flow.count * sizeof(MirValue));
            checker.returned =
                arena_allocate(subject->arena, subject->flow.count * sizeof(MirValue));
            flow_link(subject->arena, &subject->flow);
            places_index_writes(places);
            find_uses(&checker);
        }
        if (!checker.uses[id].count) continue;
        checker.borrow = id;
        checker.place = places->targets[id].place;
        checker.end = end_of(&checker);
        checker.live = 0;
        bool has_error = check_around(&checker, checker.place);
        FOR_EACH (anchor, checker.place->root->anchors)
            has_error = has_error || check_around(&checker, *anchor);
    }
}
