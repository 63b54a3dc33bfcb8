#include "compiler/mir/type.h"

#include "compiler/mir/type_layout.h"

#include <inttypes.h>
#include <string.h>

static const Type *refuse(Types *types, const char *why) {
    types->refusal = why;
    return NULL;
}

static Field *copy_fields(Types *types, const Field *fields, size_t count) {
    Field *copy = arena_allocate(types->arena, count * sizeof(Field));
    if (count) memcpy(copy, fields, count * sizeof(Field));
    return copy;
}

/* Fills in what follows from a draft's parts. False if it passes a limit. */
static bool finish(Types *types, Type *type) {
    Field *fields = type->field_count ? copy_fields(types, type->fields, type->field_count) : NULL;
    type->fields = fields;
    uint32_t depth = type->element ? type->element->depth : 0;
    uint64_t parts = type->kind == TYPE_ARRAY ? type->element->parts : 1;
    for (uint32_t i = 0; i < type->field_count; i++) {
        if (fields[i].type->depth > depth) depth = fields[i].type->depth;
        if (type->kind == TYPE_STRUCT) parts += fields[i].type->parts;
        else fields[i] = (Field){.type = fields[i].type};
        if (!fields[i].name) continue;
        if (map_get(&type->field_names, fields[i].name))
            return refuse(types,
                          text_format(types->arena, "two fields are called `%s`", fields[i].name));
        map_set(types->arena, &type->field_names, fields[i].name, &fields[i]);
    }
    /* Any value has a place, so for addresses the limit is left to type_written_address. */
    if (depth >= TYPE_DEPTH_LIMIT && !type_is_address(type))
        return refuse(types, "types nest at most 256 deep");
    if (parts > TYPE_PARTS_LIMIT) return refuse(types, "a type has at most 1,048,576 parts");
    type->depth = depth + 1;
    type->parts = (uint32_t)parts;
    return type_lay_out(types->machines, type, fields) ||
           refuse(types, "this type is larger than the target's memory");
}

static const Type *keep(Types *types, Type draft) {
    if (!finish(types, &draft)) return NULL;
    Type *type = ARENA_NEW(types->arena, Type);
    *type = draft;
    type->id = ++types->count;
    pointer_map_set(types->arena, &types->all, type, type);
    return type;
}

static char *put_number(char *key, uint64_t number) {
    for (; number; number >>= 6) *key++ = (char)('0' + (number & 63));
    *key++ = ' ';
    return key;
}

/* Text that two drafts share only if they are the same type. */
static const char *key_of(Arena *arena, const Type *draft) {
    enum { NUMBER_SIZE = 12 };
    bool flags[] = {draft->is_signed, draft->is_scalable, draft->is_union,
                    draft->is_packed, draft->is_variadic, draft->is_stdcall};
    uint64_t shape = (draft->kind * QUALIFIER_COUNT) + draft->qualifiers;
    for (size_t i = 0; i < COUNT_OF(flags); i++) shape = (shape * 2) + flags[i];
    uint64_t numbers[] = {shape, draft->bits, draft->address_space, draft->length,
                          draft->element ? draft->element->id : 0};
    bool has_names = draft->kind == TYPE_STRUCT;
    size_t size = sizeof numbers * 2;
    for (uint32_t i = 0; i < draft->field_count; i++)
        size +=
            NUMBER_SIZE + (has_names && draft->fields[i].name ? strlen(draft->fields[i].name) : 0);
    char *key = arena_allocate(arena, size);
    char *end = key;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) end = put_number(end, numbers[i]);
    for (uint32_t i = 0; i < draft->field_count; i++) {
        end = put_number(end, draft->fields[i].type->id);
        if (has_names && draft->fields[i].name) end = stpcpy(end, draft->fields[i].name);
        *end++ = ' ';
    }
    return key;
}

static const Type *intern(Types *types, Type draft) {
    const char *key = key_of(types->arena, &draft);
    const Type *type = map_get(&types->interned, key);
    if (type) return type;
    type = keep(types, draft);
    if (type) map_set(types->arena, &types->interned, key, type);
    return type;
}

const Type *type_integer(Types *types, uint64_t bits, bool is_signed) {
    if (bits < 1 || bits > INTEGER_BITS_LIMIT)
        return refuse(types, "an integer has from 1 to 8,388,608 bits");
    const Type **cached =
        bits < COUNT_OF(*types->small_integers) ? &types->small_integers[is_signed][bits] : NULL;
    if (cached && *cached) return *cached;
    const Type *type = intern(types, (Type){TYPE_INTEGER, .is_complete = true,
                                            .is_signed = is_signed, .bits = (uint32_t)bits});
    if (cached) *cached = type;
    return type;
}

const Type *type_float(Types *types, uint64_t bits) {
    if (bits != 16 && bits != 32 && bits != 64 && bits != 128)
        return refuse(types, "a float has 16, 32, 64 or 128 bits");
    return intern(types, (Type){TYPE_FLOAT, .is_complete = true, .bits = (uint32_t)bits});
}

/* Those from 270 to 272 change the size of a pointer on x86, and WebAssembly's are not memory. */
static bool has_address_space(const Types *types, uint64_t space) {
    if (types->machines[VIEW_TARGET].target->platform->format == FORMAT_WASM) return false;
    return space < 270;
}

const Type *type_address(Types *types, TypeKind kind, const Type *element, unsigned qualifiers,
                         uint64_t address_space) {
    const Type **cached = &((Type *)element)->derived[kind == TYPE_REFERENCE][qualifiers];
    if (!address_space && *cached) return *cached;

    Type draft = {kind, .is_complete = true, .qualifiers = (uint8_t)qualifiers,
                  .address_space = (uint32_t)address_space, .element = element};
    const Type *type = address_space ? intern(types, draft) : keep(types, draft);
    if (!address_space) *cached = type;
    return type;
}

const Type *type_written_address(Types *types, TypeKind kind, const Type *element,
                                 unsigned qualifiers, uint64_t address_space) {
    if (element->kind == TYPE_REFERENCE)
        return refuse(types, "there are no pointers or references to references");
    if (kind == TYPE_REFERENCE && element->kind == TYPE_VOID)
        return refuse(types, "there are no references to `void`; use a pointer");
    if (element->depth >= TYPE_DEPTH_LIMIT) return refuse(types, "types nest at most 256 deep");
    if (address_space &&
        (!has_address_space(types, address_space) || element->kind == TYPE_FUNCTION))
        return refuse(types, "the target has no such address space");
    /* Nothing writes to a function, so there is one kind of pointer to it. */
    return type_address(types, kind, element, element->kind == TYPE_FUNCTION ? 0 : qualifiers,
                        address_space);
}

static const char *why_no_part(Types *types, const Type *part) {
    if (part->kind == TYPE_REFERENCE)
        return "a reference cannot be part of an array or struct; use a pointer";
    if (part->is_complete) return NULL;
    return text_format(types->arena, "`%s` has no size, so it cannot be part of an array or struct",
                       type_text(types->arena, part));
}

const Type *type_array(Types *types, const Type *element, uint64_t length) {
    const char *why = why_no_part(types, element);
    if (why) return refuse(types, why);
    return intern(types, (Type){TYPE_ARRAY, .is_complete = length != LENGTH_UNKNOWN,
                                .length = length, .element = element});
}

const Type *type_vector(Types *types, const Type *element, uint64_t length, bool is_scalable) {
    uint32_t bits = element->bits;
    if (!type_is_number(element) || bits > 64 || (bits != 1 && (bits < 8 || (bits & (bits - 1)))))
        return refuse(types, "a vector holds bools, or numbers of 8, 16, 32 or 64 bits");
    if (length < 1 || length > VECTOR_LENGTH_LIMIT)
        return refuse(types, "a vector has from 1 to 256 elements");
    if (is_scalable &&
        (length < 2 || (length & (length - 1)) || length * bits > 512 || length > 64))
        return refuse(types, "the length of a scalable vector is a power of two from 2 to 64, and "
                             "makes at most 512 bits");
    return intern(types, (Type){TYPE_VECTOR, .is_complete = !is_scalable,
                                .is_scalable = is_scalable, .length = length, .element = element});
}

const Type *type_function(Types *types, const Type *result, const Field *parameters, size_t count,
                          bool is_variadic) {
    if (count > PARAMETER_LIMIT) return refuse(types, "a function has at most 1,000 parameters");
    if (result->kind == TYPE_FUNCTION)
        return refuse(types, "a function cannot return a function; return a pointer to one");
    for (size_t i = 0; i < count; i++) {
        if (parameters[i].type->kind == TYPE_VOID)
            return refuse(types, "a parameter cannot be `void`; for none, write `()`");
        if (parameters[i].type->kind == TYPE_FUNCTION)
            return refuse(types, "a parameter cannot be a function; take a pointer to one");
    }
    return intern(types, (Type){TYPE_FUNCTION, .is_variadic = is_variadic, .element = result,
                                .fields = parameters, .field_count = (uint32_t)count});
}

static bool draft_struct(Types *types, Type *draft, StructBody body) {
    if (body.count > TYPE_PARTS_LIMIT) return refuse(types, "a type has at most 1,048,576 parts");
    for (size_t i = 0; i < body.count; i++) {
        const char *why = why_no_part(types, body.fields[i].type);
        if (why) return refuse(types, why);
    }
    draft->is_complete = true;
    draft->is_union = body.is_union;
    draft->is_packed = body.is_packed;
    draft->fields = body.fields;
    draft->field_count = (uint32_t)body.count;
    return true;
}

const Type *type_tuple(Types *types, StructBody body) {
    Type draft = {.kind = TYPE_STRUCT};
    return draft_struct(types, &draft, body) ? intern(types, draft) : NULL;
}

const Type *type_named(Types *types, const char *name) {
    const Type *type = map_get(&types->named, name);
    if (type) return type;
    type = keep(types, (Type){TYPE_STRUCT, .name = text_copy(types->arena, name)});
    map_set(types->arena, &types->named, type->name, type);
    return type;
}

const Type *type_set_body(Types *types, const Type *named, StructBody body) {
    if (!named->name) return refuse(types, "only a named struct can be given a body");
    if (named->is_complete)
        return refuse(types, text_format(types->arena, "`%s` has a body already",
                                         type_text(types->arena, named)));
    Type draft = *named;
    if (!draft_struct(types, &draft, body) || !finish(types, &draft)) return NULL;
    *(Type *)named = draft;
    return named;
}

void type_set_c_body(Types *types, const Type *named, StructBody body, uint64_t size,
                     uint32_t alignment, void *c_type) {
    const Field *given = body.fields;
    Field *sized = copy_fields(types, given, body.count);
    /* A flexible array takes no room, but has no bound either. */
    for (size_t i = 0; i < body.count; i++)
        if (given[i].type->kind == TYPE_ARRAY && !given[i].type->is_complete)
            sized[i].type = type_array(types, given[i].type->element, 0);
    body.fields = sized;
    if (!type_set_body(types, named, body)) return;
    Type *type = (Type *)named;
    Field *fields = (Field *)type->fields;
    bool is_host = target_default(types->machines[VIEW_TARGET].target) == target_host();
    for (View view = 0; view < (is_host ? VIEW_COUNT : VIEW_HOST); view++) {
        for (size_t i = 0; i < body.count; i++) {
            uint32_t needed = given[i].type->alignment[view];
            fields[i].type = given[i].type;
            fields[i].offset[view] = given[i].offset[VIEW_TARGET];
            type->is_packed |= needed > alignment || fields[i].offset[view] % needed;
        }
        type->size[view] = size;
        type->alignment[view] = alignment;
    }
    type->differs_on_host = !is_host;
    type->c_type = c_type;
}

const Type *type_stdcall(Types *types, const Type *function) {
    if (types->machines[VIEW_TARGET].target->architecture != &arch_i686 || function->is_variadic)
        return function;
    return intern(types, (Type){TYPE_FUNCTION, .is_stdcall = true, .element = function->element,
                                .fields = function->fields, .field_count = function->field_count});
}

bool types_contain(const Types *types, const void *pointer) {
    return pointer_map_get(&types->all, pointer);
}

const Field *type_field_named(const Type *type, const char *name) {
    return map_get(&type->field_names, name);
}

void types_open(Types *types, Arena *arena, const Machine *target) {
    *types = (Types){.arena = arena, .machines = {*target, machine_of_host()}};
    types->nothing = keep(types, (Type){.kind = TYPE_VOID});
    types->boolean = type_integer(types, 1, false);
    types->character = type_integer(types, 8, target->char_is_signed);
    types->integer = type_integer(types, 32, true);
    types->size = type_integer(types, target->pointer_size * 8, false);
    types->offset = type_integer(types, target->pointer_size * 8, true);
    types->float64 = type_float(types, 64);
    Type *list = (Type *)type_named(types, "v_va_list");
    list->is_complete = true;
    for (View view = 0; view < VIEW_COUNT; view++) {
        list->size[view] = types->machines[view].va_list_size;
        list->alignment[view] = types->machines[view].va_list_alignment;
    }
    types->va_list = list;
}
