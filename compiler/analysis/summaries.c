#include "compiler/analysis/summaries.h"

#include <inttypes.h>

typedef struct {
    const Place *place;
    Span span;
} Use;

typedef enum { UNKNOWN, WRITTEN, UNWRITTEN } Answer;

typedef struct {
    Places places;
    PointerMap accesses[ACCESS_COUNT]; /* for each global, a list of Use */
    PlaceList returned;
    Answer *parameters;
    bool is_open; /* it is being made */
} Summary;

typedef VECTOR(Use) Uses;

enum { DEPTH_LIMIT = 100 };

static void note_access(Arena *arena, PointerMap *accesses, const Place *place, Span span) {
    FOR_EACH (anchor, place->root->anchors) note_access(arena, accesses, *anchor, span);
    if (!place->root->global) return;
    Uses *writes = pointer_map_get(accesses, place->root->global);
    if (!writes) writes = ARENA_NEW(arena, Uses);
    VECTOR_PUSH(arena, writes, {place, span});
    pointer_map_set(arena, accesses, place->root->global, writes);
}

static const char *key_of(Arena *arena, const Place *place) {
    if (!place->parent) return text_format(arena, "%" PRIu32, place->global->id);
    return text_format(arena, place->kind == PLACE_PART ? "%s.%" PRIu64 : "%s.?%" PRIu64,
                       key_of(arena, place->parent), place->index);
}

static void note_returned(Analysis *analysis, Summary *summary, Place *place) {
    FOR_EACH (anchor, place->root->anchors) note_returned(analysis, summary, *anchor);
    if (!place->root->global) return;
    const char *key = key_of(&analysis->scratch, place);
    FOR_EACH (known, summary->returned)
        if (text_equal(key_of(&analysis->scratch, *known), key)) return;
    VECTOR_PUSH(&analysis->summary_arena, &summary->returned, place);
    analysis->has_learnt = true;
}

static void summarise(Analysis *analysis, Summary *summary, MirValue id) {
    Arena *arena = &analysis->summary_arena;
    const Places *places = &summary->places;
    const MirInstruction *instruction = &places->code[id];
    MirOperation operation = instruction->operation;
    if (places->targets[id].via == id)
        note_access(arena, &summary->accesses[ACCESS_BORROW], places->targets[id].place,
                    instruction->span);
    if ((operation == MIR_RETURN || operation == MIR_RESULT) && place_of(places, instruction->a))
        note_returned(analysis, summary, place_of(places, instruction->a));
    for (uint32_t i = 0; operation == MIR_CALL && i < instruction->call->count; i++)
        if (place_lent(places, instruction, i))
            note_access(arena, &summary->accesses[ACCESS_BORROW],
                        place_lent(places, instruction, i), instruction->span);
    uint32_t cursor = 0;
    for (MirValue address; (address = next_written(places, instruction, &cursor));)
        if (operation != MIR_CALL ||
            may_write_parameter(analysis, callee_of(places->code, instruction), cursor - 1))
            note_access(arena, &summary->accesses[ACCESS_WRITE], place_of(places, address),
                        instruction->span);
}

static bool is_known(const MirGlobal *function) {
    return function && function->code.count && !function->is_broken;
}

/* Of an earlier attempt it keeps only what is returned, which can only grow. */
static void make_summary(Analysis *analysis, Summary *summary, const MirGlobal *function) {
    Arena *arena = &analysis->summary_arena;
    *summary =
        (Summary){.returned = summary->returned,
                  .parameters = arena_allocate(arena, function->type->field_count * sizeof(Answer)),
                  .is_open = true};
    analysis->depth++;
    summary->places = places_of(analysis, arena, function);
    for (MirValue id = 1; id < function->code.count; id++) summarise(analysis, summary, id);
    analysis->depth--;
    summary->is_open = false;
}

/* A call that comes back to a summary meanwhile finds it unfinished, so all that were made with it
 * are made again until none learns more. */
static void settle_recursion(Analysis *analysis) {
    while (analysis->has_recursed && analysis->has_learnt) {
        analysis->has_learnt = false;
        for (size_t i = analysis->unsettled.count; i--;) {
            const MirGlobal *function = analysis->unsettled.items[i];
            make_summary(analysis, pointer_map_get(&analysis->summaries, function), function);
        }
    }
    analysis->unsettled.count = 0;
    analysis->has_recursed = analysis->has_learnt = false;
}

static Summary *summary_of(Analysis *analysis, const MirGlobal *function) {
    Arena *arena = &analysis->summary_arena;
    Summary *summary = pointer_map_get(&analysis->summaries, function);
    if (summary) return summary;
    summary = ARENA_NEW(arena, Summary);
    pointer_map_set(arena, &analysis->summaries, function, summary);
    VECTOR_PUSH(arena, &analysis->unsettled, function);
    bool is_outermost = analysis->unsettled.count == 1;
    make_summary(analysis, summary, function);
    if (is_outermost) settle_recursion(analysis);
    return summary;
}

PlaceList returned_globals(Analysis *analysis, const MirGlobal *function) {
    if (!is_known(function) || analysis->depth >= DEPTH_LIMIT) return (PlaceList){0};
    const Summary *summary = summary_of(analysis, function);
    analysis->has_recursed |= summary->is_open;
    return summary->returned;
}

static bool is_in_parameter(const Places *places, const Place *place, uint32_t index) {
    const Place *root = place->root;
    FOR_EACH (anchor, root->anchors)
        if (is_in_parameter(places, *anchor, index)) return true;
    return root->kind == PLACE_PARAMETER && places->code[root->origin].b == index;
}

static bool writes_parameter(Analysis *analysis, const Places *places,
                             const MirInstruction *instruction, uint32_t index) {
    const Place *escaped =
        instruction->operation == MIR_CONVERT && instruction->type->kind == TYPE_POINTER
            ? place_of(places, instruction->a)
            : NULL;
    if (escaped)
        return !(instruction->type->qualifiers & QUALIFIER_CONST) &&
               is_in_parameter(places, escaped, index);
    uint32_t cursor = 0;
    for (MirValue address; (address = next_written(places, instruction, &cursor));)
        if (is_in_parameter(places, place_of(places, address), index) &&
            (instruction->operation != MIR_CALL ||
             may_write_parameter(analysis, callee_of(places->code, instruction), cursor - 1)))
            return true;
    return false;
}

bool may_write_parameter(Analysis *analysis, const MirGlobal *function, uint32_t index) {
    if (!is_known(function) || index >= function->type->field_count ||
        analysis->depth >= DEPTH_LIMIT)
        return true;
    Summary *summary = summary_of(analysis, function);
    if (!summary->places.code) return true;
    analysis->depth++;
    if (summary->parameters[index] == UNKNOWN) {
        summary->parameters[index] = WRITTEN; /* for a call that comes back to it meanwhile */
        bool is_written = false;
        FOR_EACH (instruction, function->code)
            is_written =
                is_written || writes_parameter(analysis, &summary->places, instruction, index);
        summary->parameters[index] = is_written ? WRITTEN : UNWRITTEN;
    }
    analysis->depth--;
    return summary->parameters[index] == WRITTEN;
}

static const Use *own_use(Analysis *analysis, const MirGlobal *function, const Place *place,
                          Access access) {
    Summary *summary = is_known(function) ? summary_of(analysis, function) : NULL;
    const Uses *writes =
        summary ? pointer_map_get(&summary->accesses[access], place->root->global) : NULL;
    FOR_EACH (write, writes ? *writes : (Uses){0})
        if (places_overlap(&summary->places, write->place, place)) return write;
    return NULL;
}

typedef VECTOR(const MirGlobal *) Functions;

static bool returns_part_of(Analysis *analysis, const MirGlobal *function,
                            const MirGlobal *global) {
    if (!is_known(function) || function->type->element->kind != TYPE_REFERENCE) return false;
    PlaceList returned = returned_globals(analysis, function);
    FOR_EACH (place, returned)
        if ((*place)->root->global == global) return true;
    return false;
}

/* Those that name it, and those that another hands a reference into it. */
static Functions functions_that_reach(Analysis *analysis, const MirGlobal *global) {
    Functions functions = {0};
    PointerMap seen = {0};
    VECTOR_PUSH(&analysis->scratch, &functions, global);
    for (size_t i = 0; i < functions.count; i++) {
        const MirGlobal *source = functions.items[i];
        if (i && !returns_part_of(analysis, source, global)) continue;
        FOR_EACH (user, source->users) {
            if ((*user)->type->kind != TYPE_FUNCTION || pointer_map_get(&seen, *user)) continue;
            pointer_map_set(&analysis->scratch, &seen, *user, *user);
            VECTOR_PUSH(&analysis->scratch, &functions, *user);
        }
    }
    return (Functions){functions.items + 1, functions.count - 1, 0};
}

/* For each function that does that to a place in a global, if only through others, where. */
static const PointerMap *users_of(Analysis *analysis, const Place *place, Access access) {
    Arena *arena = &analysis->summary_arena;
    if (analysis->global_count != analysis->module->globals.count) analysis->writers = (Map){0};
    analysis->global_count = analysis->module->globals.count;
    const char *key =
        text_format(&analysis->scratch, "%u %s", access, key_of(&analysis->scratch, place));
    PointerMap *writers = (PointerMap *)map_get(&analysis->writers, key);
    if (writers) return writers;
    writers = ARENA_NEW(arena, PointerMap);
    map_set(arena, &analysis->writers, text_copy(arena, key), writers);
    Functions found = {0};
    Functions reaching = functions_that_reach(analysis, place->root->global);
    FOR_EACH (user, reaching) {
        const Use *write = own_use(analysis, *user, place, access);
        if (!write) continue;
        pointer_map_set(arena, writers, *user, write);
        VECTOR_PUSH(&analysis->scratch, &found, *user);
    }
    for (size_t i = 0; i < found.count; i++) {
        FOR_EACH (user, found.items[i]->users) {
            if ((*user)->type->kind != TYPE_FUNCTION || pointer_map_get(writers, *user)) continue;
            pointer_map_set(arena, writers, *user, pointer_map_get(writers, found.items[i]));
            VECTOR_PUSH(&analysis->scratch, &found, *user);
        }
    }
    return writers;
}

bool has_global_writers(Analysis *analysis, const Place *place) {
    const PointerMap *writers = users_of(analysis, place, ACCESS_WRITE);
    for (size_t i = 0; i < writers->map.capacity; i++) {
        const MirGlobal *writer = writers->map.entries[i].key;
        if (writer && writer->users.count) return true;
    }
    return false;
}

Span global_access_in(Analysis *analysis, const MirGlobal *function, const Place *place,
                      Access access) {
    const Use *write = place->root->global && function->file
                           ? pointer_map_get(users_of(analysis, place, access), function)
                           : NULL;
    FOR_EACH (anchor, place->root->anchors) {
        Span span = global_access_in(analysis, function, *anchor, access);
        if (span.start) return span;
    }
    return write ? write->span : (Span){0};
}
