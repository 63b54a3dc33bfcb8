#include "compiler/lang/lower/aggregate.h"

#include "compiler/lang/lower/access.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

static uint64_t room_of(const Type *type) {
    if (type->kind != TYPE_STRUCT) return type->length;
    return type->is_union && type->field_count ? 1 : type->field_count;
}

static Value assemble_constant(Lowering *lower, const Type *type, const Value *parts, size_t count,
                               Span span) {
    const Constant **constants =
        (const Constant **)arena_allocate(lower->module->arena, count * sizeof *constants);
    for (size_t i = 0; i < count; i++) constants[i] = parts[i].constant;
    const Constant *whole = constant_aggregate(lower->module, type, constants, count);
    return whole ? value_of_constant(whole, span)
                 : LOWER_ERROR(lower, span,
                               "a constant has at most 16,777,216 parts that are not zero");
}

static Value assemble(Lowering *lower, const Type *type, const Value *parts, size_t count,
                      Span span) {
    bool are_known = true;
    for (size_t i = 0; i < count; i++) {
        if (!parts[i].kind) return NO_VALUE;
        are_known &= is_known(parts[i]);
    }
    if (are_known) return assemble_constant(lower, type, parts, count, span);
    Value whole = place_new(lower, type, span);
    if (count < room_of(type) || type->is_union)
        store(lower, whole, value_of_constant(constant_zero(lower->module, type), span));
    for (size_t i = 0; i < count; i++) {
        Value part = type->kind == TYPE_STRUCT
                         ? field_of(lower, whole, (uint32_t)i, span)
                         : element_of(lower, whole,
                                      value_of_number(lower, lower->types->size, i, span), span);
        store(lower, part, parts[i]);
    }
    return type->kind == TYPE_VECTOR ? load(lower, whole) : value_of_id(whole.id, type, span);
}

static Value lower_tuple(Lowering *lower, const Node *node, Value *parts, size_t count) {
    Field *fields = arena_allocate(lower->scratch, count * sizeof(Field));
    size_t index = 0;
    FOR_NODES (part, node->list) {
        parts[index] = load(lower, lower_operand(lower, part, NULL));
        if (!parts[index].kind) return NO_VALUE;
        fields[index].type = parts[index].type;
        index++;
    }
    const Type *type = type_tuple(lower->types, (StructBody){.fields = fields, .count = count});
    return type ? assemble(lower, type, parts, count, node->span) : refuse_type(lower, node->span);
}

Value lower_aggregate(Lowering *lower, const Node *node, const Type *hint) {
    size_t count = nodes_count(node->list);
    Value *parts = arena_allocate(lower->scratch, count * sizeof(Value));
    if (!hint) return lower_tuple(lower, node, parts, count);
    const Type *type = hint->kind == TYPE_REFERENCE ? hint->element : hint;
    if (type->kind == TYPE_ARRAY && !type->is_complete)
        type = type_array(lower->types, type->element, count);
    if (!type) return refuse_type(lower, node->span);
    if ((type->kind != TYPE_STRUCT && type->kind != TYPE_ARRAY && type->kind != TYPE_VECTOR) ||
        type->is_scalable)
        return LOWER_ERROR(lower, node->span, "expected `%s`, but this is an aggregate",
                           describe(lower, type));
    if (!require_size(lower, type, node->span)) return NO_VALUE;
    if (count > room_of(type))
        return LOWER_ERROR(lower, node->span, "this has %zu parts, but `%s` takes %llu", count,
                           describe(lower, type), (unsigned long long)room_of(type));
    size_t index = 0;
    FOR_NODES (part, node->list) {
        const Field *field = type->kind == TYPE_STRUCT ? &type->fields[index] : NULL;
        if (field && !require_accessible(lower, type, field, part->span)) return NO_VALUE;
        parts[index++] = load(lower, lower_as(lower, part, field ? field->type : type->element));
    }
    return assemble(lower, type, parts, count, node->span);
}
