#include "compiler/analysis/places.h"

#include "compiler/analysis/summaries.h"

#include <inttypes.h>

static Place *root_new(Places *places, PlaceKind kind, const Type *type, MirValue origin) {
    Place *root = ARENA_NEW(places->arena, Place);
    *root = (Place){.kind = kind,
                    .root = root,
                    .type = type,
                    .origin = origin,
                    .span = places->code[origin].span};
    return root;
}

static Place *part_of(Places *places, Place *whole, bool is_known, uint64_t index) {
    if (!whole) return NULL;
    const Type *type = whole->type;
    if (type->kind == TYPE_STRUCT ? !is_known || index >= type->field_count
                                  : !type->element || type_is_address(type))
        return NULL;
    char key[48];
    char *end = key;
    uint64_t numbers[] = {(uintptr_t)whole, is_known ? index + 1 : 0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++, *end++ = ' ')
        for (; numbers[i]; numbers[i] >>= 6) *end++ = (char)('0' + (numbers[i] & 63));
    Bytes bytes = {key, (size_t)(end - key)};
    Place *part = (Place *)map_get_bytes(&places->parts, bytes);
    if (part) return part;
    part = ARENA_NEW(places->arena, Place);
    *part = (Place){.kind = type->is_union ? PLACE_MEMBER
                            : is_known     ? PLACE_PART
                                           : PLACE_ANY_ELEMENT,
                    .depth = whole->depth + 1,
                    .parent = whole,
                    .root = whole->root,
                    .type = type->kind == TYPE_STRUCT ? type->fields[index].type : type->element,
                    .index = index};
    map_set(places->arena, &places->parts, text_slice(places->arena, bytes.data, bytes.size), part);
    return part;
}

static Place *root_of_global(Places *places, const MirGlobal *global) {
    Place *root = pointer_map_get(&places->globals, global);
    if (root) return root;
    root = root_new(places, PLACE_GLOBAL, global->type, 0);
    root->global = global;
    root->name = global->name;
    pointer_map_set(places->arena, &places->globals, global, root);
    return root;
}

/* This function's own for a place in a global that another function has. */
static Place *adopt(Places *places, const Place *place) {
    if (!place->parent) return root_of_global(places, place->global);
    return part_of(places, adopt(places, place->parent), place->kind != PLACE_ANY_ELEMENT,
                   place->index);
}

static Place *place_of_constant(Places *places, const Constant *address) {
    if (address->kind == CONSTANT_PART) {
        Place *whole = place_of_constant(places, address->base);
        if (!whole) return NULL;
        bool is_inside =
            (address->is_field ? whole->type : whole->type->element) == address->within &&
            address->index >= 0;
        return is_inside ? part_of(places, whole, true, (uint64_t)address->index) : NULL;
    }
    const MirGlobal *global = address->kind == CONSTANT_GLOBAL ? address->global : NULL;
    if (!global || global->is_constant || global->is_immutable ||
        global->type->kind == TYPE_FUNCTION)
        return NULL;
    return root_of_global(places, global);
}

static void add_anchor(Places *places, Place *result, Place *anchor) {
    if (anchor->stamp == places->stamps) return;
    anchor->stamp = places->stamps;
    VECTOR_PUSH(places->arena, &result->anchors, anchor);
}

static Referent target_of_call(Places *places, MirValue id) {
    const MirInstruction *call = &places->code[id];
    if (call->type->kind != TYPE_REFERENCE) return (Referent){0};
    bool is_borrowed = call->operation == MIR_CALL &&
                       places->code[call->a].type->element->element->kind == TYPE_REFERENCE;
    Place *result =
        root_new(places, is_borrowed ? PLACE_RESULT : PLACE_LOCAL, call->type->element, id);
    places->stamps++;
    for (uint32_t i = 0; is_borrowed && i < call->call->count; i++) {
        Place *lent = place_lent(places, call, i);
        if (lent && lent->root->kind == PLACE_RESULT)
            FOR_EACH (anchor, lent->root->anchors) add_anchor(places, result, *anchor);
        else if (lent) add_anchor(places, result, lent);
    }
    PlaceList globals = is_borrowed
                            ? returned_globals(places->analysis, callee_of(places->code, call))
                            : (PlaceList){0};
    FOR_EACH (global, globals) {
        VECTOR_PUSH(places->arena, &result->globals, adopt(places, *global));
        add_anchor(places, result, result->globals.items[result->globals.count - 1]);
    }
    return (Referent){result, is_borrowed ? id : 0, false};
}

static Referent target_of_name(Places *places, MirValue id) {
    const MirInstruction *instruction = &places->code[id];
    const MirName *name = instruction->name;
    Referent target = places->targets[instruction->a];
    if (!place_of(places, instruction->a)) return target;
    if (name->kind == NAME_BORROW && !name->parameter) {
        target.via = id;
    } else if (!target.place->name) {
        target.place->name = name->text;
        target.place->span = instruction->span;
    }
    return target;
}

static Referent target_of(Places *places, const MirGlobal *function, MirValue id) {
    const MirInstruction *instruction = &places->code[id];
    const Type *type = instruction->type;
    Referent target = places->targets[instruction->a];
    const MirInstruction *index =
        instruction->operation == MIR_ELEMENT ? &places->code[instruction->b] : NULL;
    switch ((MirOperation)instruction->operation) {
    case MIR_CONSTANT:
        return (Referent){place_of_constant(places, instruction->constant), 0,
                          type->kind == TYPE_POINTER};
    case MIR_LOCAL:
    case MIR_ALLOCATE:
        return (Referent){root_new(places, PLACE_LOCAL, type->element, id), 0,
                          type->kind == TYPE_POINTER};
    case MIR_PARAMETER:
        if (type->kind == TYPE_POINTER) break;
        return (Referent){.place = root_new(places,
                                            function->type->fields[instruction->b].type == type
                                                ? PLACE_PARAMETER
                                                : PLACE_LOCAL,
                                            type->element, id)};
    case MIR_CALL:
    case MIR_ASSEMBLY:
    case MIR_VA_ARG: return target_of_call(places, id);
    case MIR_NAME: return target_of_name(places, id);
    case MIR_CONVERT:
    case MIR_OFFSET: target.is_raw |= type->kind == TYPE_POINTER; return target;
    case MIR_FIELD:
    case MIR_ELEMENT:
        if (target.is_raw) return target;
        bool is_known = !index || (index->operation == MIR_CONSTANT &&
                                   integer_is_word(index->constant->integer));
        target.place = part_of(places, target.place, is_known,
                               !index     ? instruction->b
                               : is_known ? index->constant->integer.word
                                          : 0);
        return target;
    default: break;
    }
    return (Referent){0};
}

Places places_of(Analysis *analysis, Arena *arena, const MirGlobal *function) {
    Places places = {.analysis = analysis,
                     .arena = arena,
                     .code = function->code.items,
                     .count = function->code.count,
                     .targets = arena_allocate(arena, function->code.count * sizeof(Referent))};
    for (MirValue id = 1; id < places.count; id++)
        if (places.code[id].type && type_is_address(places.code[id].type))
            places.targets[id] = target_of(&places, function, id);
    return places;
}

MirValue next_written(const Places *places, const MirInstruction *instruction, uint32_t *cursor) {
    MirOperation operation = instruction->operation;
    if (operation != MIR_CALL) {
        bool writes = operation == MIR_STORE || operation == MIR_COPY || operation == MIR_CLEAR ||
                      operation == MIR_VA_START || operation == MIR_VA_ARG;
        return writes && !(*cursor)++ && place_of(places, instruction->a) ? instruction->a : 0;
    }
    while (*cursor < instruction->call->count) {
        MirValue argument = instruction->call->arguments[*cursor].value;
        if (place_lent(places, instruction, (*cursor)++) && is_mutable(places, argument))
            return argument;
    }
    return 0;
}

static bool paths_overlap(const Place *left, const Place *right) {
    while (left->depth > right->depth) left = left->parent;
    while (right->depth > left->depth) right = right->parent;
    bool are_apart = false;
    for (; left != right && left->parent; left = left->parent, right = right->parent) {
        if (left->index == right->index) continue;
        /* What lies below two members of a union may be anywhere in each other. */
        if (left->kind == PLACE_MEMBER) are_apart = false;
        else are_apart |= left->kind == PLACE_PART && right->kind == PLACE_PART;
    }
    return !are_apart;
}

/* A result stands for the arguments that it came from. When `budget` runs out, the answer is yes.
 */
static bool overlap(const Places *places, const Place *written, const Place *other,
                    unsigned *budget) {
    const Place *first = written->root;
    const Place *second = other->root;
    if (first == second || (first->global && first->global == second->global))
        return paths_overlap(written, other);
    bool lifts_first = first->kind == PLACE_RESULT &&
                       (second->kind != PLACE_RESULT || first->origin > second->origin);
    if (!lifts_first && second->kind != PLACE_RESULT) return false;
    if (!*budget) return true;
    --*budget;
    const Place *result = lifts_first ? first : second;
    FOR_EACH (global, result->globals)
        if (overlap(places, lifts_first ? *global : written, lifts_first ? other : *global, budget))
            return true;
    const MirInstruction *call = &places->code[result->origin];
    for (uint32_t i = 0; i < call->call->count; i++) {
        const Place *lent = place_lent(places, call, i);
        if (!lent || (lifts_first && !is_mutable(places, call->call->arguments[i].value))) continue;
        if (overlap(places, lifts_first ? lent : written, lifts_first ? other : lent, budget))
            return true;
    }
    return false;
}

bool places_overlap(const Places *places, const Place *written, const Place *other) {
    return overlap(places, written, other, &(unsigned){2000});
}

Place *place_exact(Place *place) {
    for (Place *step = place; step->parent; step = step->parent)
        if (step->kind != PLACE_PART) place = step->parent;
    return place;
}

static void add_write(Places *places, MirValues *list, MirValue id) {
    if (!list->count || list->items[list->count - 1] != id) VECTOR_PUSH(places->arena, list, id);
}

static void index_write(Places *places, Place *place, MirValue id) {
    place = place_exact(place);
    add_write(places, &place->writes, id);
    for (place = place->parent; place; place = place->parent)
        add_write(places, &place->writes_below, id);
}

void places_index_writes(Places *places) {
    if (places->has_index) return;
    places->has_index = true;
    for (MirValue id = 1; id < places->count; id++) {
        const MirInstruction *instruction = &places->code[id];
        uint32_t cursor = 0;
        for (MirValue address; (address = next_written(places, instruction, &cursor));) {
            Place *place = place_of(places, address);
            index_write(places, place, id);
            FOR_EACH (anchor, place->root->anchors) index_write(places, *anchor, id);
        }
    }
}

size_t values_after(MirValues values, MirValue value) {
    size_t low = 0;
    for (size_t high = values.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (values.items[middle] <= value) low = middle + 1;
        else high = middle;
    }
    return low;
}

static const char *path_text(Arena *arena, const Place *place) {
    if (!place->parent) return place->name;
    const char *whole = path_text(arena, place->parent);
    const Type *type = place->parent->type;
    const char *field = type->kind == TYPE_STRUCT ? type->fields[place->index].name : NULL;
    if (field) return text_format(arena, "%s.%s", whole, field);
    return place->kind == PLACE_ANY_ELEMENT
               ? text_format(arena, "%s[...]", whole)
               : text_format(arena, "%s[%" PRIu64 "]", whole, place->index);
}

const char *place_path(const Places *places, const Place *place) {
    return place->root->name ? path_text(places->arena, place) : "...";
}

const char *place_text(const Places *places, const Place *place) {
    const Place *root = place->root;
    if (root->name) return text_format(places->arena, "`%s`", path_text(places->arena, place));
    if (root->anchors.count)
        return text_format(places->arena, "a part of %s",
                           place_text(places, root->anchors.items[0]));
    return root->kind == PLACE_RESULT ? "what a call returned" : "a temporary";
}
