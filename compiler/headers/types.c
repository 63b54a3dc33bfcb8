#include "compiler/headers/types.h"

static const Type *translate(Translator *translator, CType type, bool needs_body);

static CTypeFacts facts_of(const Translator *translator, CType type) {
    return bridge_c_type(translator->module->arena, translator->session, type);
}

static const Type *checked(Translator *translator, const Type *type) {
    if (!type) translator->why = translator->module->types.refusal;
    return type;
}

/* One that cannot be used keeps its name and its place, but has no size. */
static Field translate_field(Translator *translator, const CField *given) {
    Types *types = &translator->module->types;
    Field field = {.name = *given->name ? given->name : NULL,
                   .type = given->is_bit_field ? NULL : translate(translator, given->type, true)};
    field.offset[VIEW_TARGET] = given->offset;
    if (!field.type) {
        field.refusal = given->is_bit_field ? "it is a bit-field" : translator->why;
        field.type = type_array(types, types->character, 0);
    }
    field.is_transparent = !field.name && !field.refusal;
    return field;
}

static void give_body(Translator *translator, const Type *type, const CTypeFacts *facts) {
    Field *fields = arena_allocate(translator->module->arena, facts->fields.count * sizeof(Field));
    for (size_t i = 0; i < facts->fields.count; i++)
        fields[i] = translate_field(translator, &facts->fields.items[i]);
    type_set_c_body(&translator->module->types, type,
                    (StructBody){fields, facts->fields.count, facts->is_union, false}, facts->size,
                    (uint32_t)facts->alignment, facts->bare);
}

/* One that is only pointed to waits for its body, or each struct would recurse into all it leads
 * to. */
static const Type *translate_struct(Translator *translator, const CTypeFacts *facts,
                                    bool needs_body) {
    Arena *arena = translator->module->arena;
    Types *types = &translator->module->types;
    const Type *type = pointer_map_get(&translator->structs, facts->bare);
    if (!type) {
        /* An opaque `struct name;` of Lang's is this one. */
        type = type_named(types, facts->name);
        if (!*facts->name || type->is_complete || pointer_map_get(&translator->structs, type))
            type = type_named(types,
                              text_format(arena, "%s#c%zu", *facts->name ? facts->name : "unnamed",
                                          translator->structs.map.count));
        pointer_map_set(arena, &translator->structs, facts->bare, type);
        pointer_map_set(arena, &translator->structs, type, type);
        VECTOR_PUSH(arena, &translator->opaque, facts->bare);
    }
    if (needs_body && facts->is_complete && !type->is_complete) give_body(translator, type, facts);
    return type;
}

static const Type *translate_function(Translator *translator, const CTypeFacts *facts) {
    Field *parameters =
        arena_allocate(translator->module->arena, facts->fields.count * sizeof(Field));
    for (size_t i = 0; i < facts->fields.count; i++) {
        parameters[i].type = translate(translator, facts->fields.items[i].type, false);
        if (!parameters[i].type) return NULL;
    }
    const Type *result = translate(translator, facts->element, false);
    if (!result) return NULL;
    Types *types = &translator->module->types;
    const Type *type = checked(translator, type_function(types, result, parameters,
                                                         facts->fields.count, facts->is_variadic));
    return type && facts->is_stdcall ? type_stdcall(types, type) : type;
}

static const Type *translate_by_kind(Translator *translator, const CTypeFacts *facts,
                                     bool needs_body) {
    Types *types = &translator->module->types;
    const Type *element = NULL;
    if (facts->element && facts->kind != C_FUNCTION)
        element = translate(translator, facts->element, facts->kind != C_POINTER);
    switch (facts->kind) {
    case C_VOID: return types->nothing;
    case C_VA_LIST: return types->va_list;
    case C_INTEGER: return checked(translator, type_integer(types, facts->bits, facts->is_signed));
    case C_FLOAT: return type_float(types, facts->bits);
    case C_POINTER: {
        CTypeFacts target = facts_of(translator, facts->element);
        return checked(translator,
                       type_written_address(types, TYPE_POINTER, element ? element : types->nothing,
                                            qualifiers_of(&target), 0));
    }
    case C_ARRAY:
        return element ? checked(translator,
                                 type_array(types, element,
                                            facts->is_complete ? facts->length : LENGTH_UNKNOWN))
                       : NULL;
    case C_VECTOR:
        return element ? checked(translator, type_vector(types, element, facts->length, false))
                       : NULL;
    case C_STRUCT: return translate_struct(translator, facts, needs_body);
    case C_FUNCTION: return translate_function(translator, facts);
    default:
        translator->why = text_format(translator->module->arena, "Lang has no `%s`", facts->name);
        return NULL;
    }
}

static const Type *translate(Translator *translator, CType type, bool needs_body) {
    if (translator->depth == TYPE_DEPTH_LIMIT) {
        translator->why = "its type is nested too deeply";
        return NULL;
    }
    CTypeFacts facts = facts_of(translator, type);
    translator->depth++;
    const Type *result = translate_by_kind(translator, &facts, needs_body);
    translator->depth--;
    return result;
}

static void finish_structs(Translator *translator) {
    while (translator->tried < translator->opaque.count)
        translate(translator, translator->opaque.items[translator->tried++], true);
}

const Type *translate_type(Translator *translator, CType type) {
    const Type *result = translate(translator, type, true);
    const char *why = translator->why;
    finish_structs(translator);
    translator->why = why;
    return result;
}

void translate_completed_structs(Translator *translator) {
    translator->tried = 0;
    finish_structs(translator);
}

static bool is_shared_unsafely(Translator *translator, CType type, bool is_in_memory) {
    CTypeFacts facts = facts_of(translator, type);
    if (facts.kind == C_STRUCT || facts.kind == C_VA_LIST) return true;
    if (facts.kind == C_INTEGER) return is_in_memory && facts.is_long;
    if (facts.kind != C_FUNCTION)
        return facts.element && is_shared_unsafely(translator, facts.element, true);
    FOR_EACH (parameter, facts.fields)
        if (is_shared_unsafely(translator, parameter->type, false)) return true;
    return is_shared_unsafely(translator, facts.element, false);
}

bool differs_on_host(Translator *translator, CType type) {
    const Target *target = translator->module->types.machines[VIEW_TARGET].target;
    return target_default(target) != target_host() && is_shared_unsafely(translator, type, true);
}
