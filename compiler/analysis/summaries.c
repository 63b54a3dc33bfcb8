#include "compiler/analysis/summaries.h"

#include <inttypes.h>

typedef struct {
    const Place *place;
    Span span;
} Write;

typedef enum { UNKNOWN, WRITTEN, UNWRITTEN } Answer;

typedef struct {
    Places places;
    PointerMap global_writes; /* lists of Write */
    Answer *parameters;
} Summary;

typedef VECTOR(Write) Writes;

static void note_global_write(Arena *arena, Summary *summary, const Place *place, Span span) {
    if (!place->root->global) return;
    Writes *writes = pointer_map_get(&summary->global_writes, place->root->global);
    if (!writes) writes = ARENA_NEW(arena, Writes);
    VECTOR_PUSH(arena, writes, {place, span});
    pointer_map_set(arena, &summary->global_writes, place->root->global, writes);
}

static Summary *summary_of(Analysis *analysis, const MirGlobal *function) {
    Arena *arena = &analysis->summary_arena;
    Summary *summary = pointer_map_get(&analysis->summaries, function);
    if (summary) return summary;
    summary = ARENA_NEW(arena, Summary);
    summary->places = places_of(arena, function);
    summary->parameters = arena_allocate(arena, function->type->field_count * sizeof(Answer));
    pointer_map_set(arena, &analysis->summaries, function, summary);
    FOR_EACH (instruction, function->code) {
        uint32_t cursor = 0;
        for (MirValue address; (address = next_written(&summary->places, instruction, &cursor));) {
            if (instruction->operation == MIR_CALL &&
                !may_write_parameter(analysis, callee_of(function->code.items, instruction),
                                     cursor - 1))
                continue;
            const Place *place = place_of(&summary->places, address);
            note_global_write(arena, summary, place, instruction->span);
            FOR_EACH (anchor, place->root->anchors)
                note_global_write(arena, summary, *anchor, instruction->span);
        }
    }
    return summary;
}

static bool is_known(const MirGlobal *function) {
    return function && function->code.count && !function->is_broken;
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
    enum { DEPTH_LIMIT = 100 };
    if (!is_known(function) || index >= function->type->field_count ||
        analysis->depth == DEPTH_LIMIT)
        return true;
    analysis->depth++;
    Summary *summary = summary_of(analysis, function);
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

static const Write *own_write(Analysis *analysis, const MirGlobal *function, const Place *place) {
    Summary *summary = is_known(function) ? summary_of(analysis, function) : NULL;
    const Writes *writes =
        summary ? pointer_map_get(&summary->global_writes, place->root->global) : NULL;
    FOR_EACH (write, writes ? *writes : (Writes){0})
        if (places_overlap(&summary->places, write->place, place)) return write;
    return NULL;
}

static const char *key_of(Arena *arena, const Place *place) {
    if (!place->parent) return text_format(arena, "%" PRIu32, place->global->id);
    return text_format(arena, place->kind == PLACE_PART ? "%s.%" PRIu64 : "%s.?%" PRIu64,
                       key_of(arena, place->parent), place->index);
}

/* For each function that writes a place in a global, if only through others, the Write. */
static const PointerMap *writers_of(Analysis *analysis, const Place *place) {
    Arena *arena = &analysis->summary_arena;
    if (analysis->global_count != analysis->module->globals.count) analysis->writers = (Map){0};
    analysis->global_count = analysis->module->globals.count;
    const char *key = key_of(&analysis->scratch, place);
    PointerMap *writers = (PointerMap *)map_get(&analysis->writers, key);
    if (writers) return writers;
    writers = ARENA_NEW(arena, PointerMap);
    map_set(arena, &analysis->writers, text_copy(arena, key), writers);
    VECTOR(const MirGlobal *) found = {0};
    FOR_EACH (user, place->root->global->users) {
        const Write *write = own_write(analysis, *user, place);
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
    const PointerMap *writers = writers_of(analysis, place);
    for (size_t i = 0; i < writers->map.capacity; i++) {
        const MirGlobal *writer = writers->map.entries[i].key;
        if (writer && writer->users.count) return true;
    }
    return false;
}

Span global_write_in(Analysis *analysis, const MirGlobal *function, const Place *place) {
    const Write *write = place->root->global && function->file
                             ? pointer_map_get(writers_of(analysis, place), function)
                             : NULL;
    FOR_EACH (anchor, place->root->anchors) {
        Span span = global_write_in(analysis, function, *anchor);
        if (span.start) return span;
    }
    return write ? write->span : (Span){0};
}
