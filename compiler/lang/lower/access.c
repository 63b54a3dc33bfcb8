#include "compiler/lang/lower/access.h"

#include "compiler/lang/lower/arithmetic.h"

#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/literal.h"
#include "compiler/lang/lower/overload.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

static Value part_at(Value whole, Value address, bool is_packed) {
    Value part = place_at(address);
    if (type_of(part)->alignment[VIEW_HOST] > 1 &&
        (is_packed || (whole.flags & VALUE_IS_UNALIGNED)))
        part.flags |= VALUE_IS_UNALIGNED;
    return part;
}

Value field_of(Lowering *lower, Value whole, uint32_t index, Span span) {
    whole = place_of(lower, whole, QUALIFIER_CONST);
    const Type *type = type_of(whole);
    const Type *reference = reference_like(lower, whole, type->fields[index].type);
    const Constant *known =
        whole.constant ? constant_field_address(lower->module, reference, whole.constant, index)
                       : NULL;
    return part_at(whole,
                   known ? value_of_constant(known, span)
                         : emit(lower, span, MIR_FIELD, reference, id_of(lower, whole), index),
                   type->is_packed);
}

Value element_of(Lowering *lower, Value whole, Value index, Span span) {
    whole = place_of(lower, whole, QUALIFIER_CONST);
    if (index.type->bits > 64) index = convert_unchecked(lower, index, lower->types->offset);
    if (!index.kind) return index;
    const Type *reference = reference_like(lower, whole, type_of(whole)->element);
    const Constant *known = NULL;
    if (whole.constant && index.constant && integer_is_word(index.constant->integer))
        known = constant_element_address(lower->module, reference, whole.constant,
                                         (int64_t)index.constant->integer.word);
    if (known) return part_at(whole, value_of_constant(known, span), false);
    MirValue base = id_of(lower, whole);
    return part_at(whole, emit(lower, span, MIR_ELEMENT, reference, base, id_of(lower, index)),
                   false);
}

bool require_accessible(Lowering *lower, const Type *type, const Field *field, Span span) {
    if (field->refusal)
        return LOWER_ERROR(lower, span, "field `%s` of C's `%s` cannot be used from Lang: %s",
                           field->name ? field->name : "", describe(lower, type), field->refusal)
            .kind;
    if (field_is_accessible(lower, field)) return true;
    error_at(lower->context, span, "field `%s` of `%s` is private", field->name ? field->name : "",
             describe(lower, type));
    note_at(lower->context, field->span, "it is defined here");
    return false;
}

static Value refuse_member(Lowering *lower, const Node *node, const Type *type,
                           const Type *holder) {
    const char *name = node->name->text;
    Span span = {node->span.end - node->name->size, node->span.end};
    if (holder->kind == TYPE_STRUCT && !require_size(lower, holder, span)) return NO_VALUE;
    error_at(lower->context, span, "`%s` has no member `%s`", describe(lower, type), name);
    Suggestion suggestion = {.misspelt = name};
    for (uint32_t i = 0; i < holder->field_count; i++)
        if (holder->fields[i].name) suggestion_consider(&suggestion, holder->fields[i].name);
    overload_suggest_member(lower, type, &suggestion);
    overload_suggest_member(lower, holder, &suggestion);
    suggestion_offer(lower->context, &suggestion);
    return NO_VALUE;
}

/* The field of that name, or the unnamed member of a C struct that it is in. */
static const Field *field_towards(const Type *type, const char *name) {
    const Field *field = type_field_named(type, name);
    for (uint32_t i = 0; type->c_type && !field && i < type->field_count; i++)
        if (type->fields[i].is_transparent && field_towards(type->fields[i].type, name))
            field = &type->fields[i];
    return field;
}

Value lower_member(Lowering *lower, const Node *node, Value whole) {
    if (whole.kind == VALUE_NAMESPACE) return lower_namespace_member(lower, whole.space, node);
    if (whole.kind == VALUE_TYPE)
        return LOWER_ERROR(lower, node->span, "`%s` is a type, and only its values have members",
                           describe(lower, whole.type));
    whole = as_operand(lower, whole);
    if (!whole.kind) return whole;
    const Type *type = type_of(whole);
    const Type *holder = type->kind == TYPE_POINTER ? type->element : type;
    const Field *field = field_towards(holder, node->name->text);
    if (!field || !field_is_accessible(lower, field)) {
        Overload property = overload_find_member(lower, node->name, false, whole);
        if (property.function.kind) return overload_call(lower, property, NULL, node->span);
    }
    if (!field) return refuse_member(lower, node, type, holder);
    if (!require_accessible(lower, holder, field, node->span)) return NO_VALUE;
    if (type != holder) whole = dereference(lower, load(lower, whole));
    Value part = field_of(lower, whole, (uint32_t)(field - holder->fields), node->span);
    return field->is_transparent ? lower_member(lower, node, part) : part;
}

static Value index_tuple(Lowering *lower, const Node *node, Value whole) {
    const Type *type = type_of(whole);
    uint64_t index;
    if (!require_size(lower, type, whole.span) || !lower_count(lower, node->second, &index))
        return NO_VALUE;
    if (index >= type->field_count)
        return LOWER_ERROR(lower, node->second->span, "index out of bounds: `%s` has %u parts",
                           describe(lower, type), type->field_count);
    if (!require_accessible(lower, type, &type->fields[index], node->span)) return NO_VALUE;
    return field_of(lower, whole, (uint32_t)index, node->span);
}

static Value index_builtin(Lowering *lower, const Node *node, Value whole) {
    const Type *type = type_of(whole);
    if (type->kind == TYPE_STRUCT) return index_tuple(lower, node, whole);
    if (type->kind == TYPE_POINTER) whole = load(lower, whole);
    else if ((type->kind != TYPE_ARRAY && type->kind != TYPE_VECTOR) || type->is_scalable)
        return LOWER_ERROR(lower, node->span, "`%s` cannot be indexed", describe(lower, type));
    Value index = load(lower, lower_operand(lower, node->second,
                                            node->second->flags & NODE_IS_LITERAL
                                                ? type_integer(lower->types, 64, true)
                                                : NULL));
    if (!index.kind) return index;
    if (index.type->kind != TYPE_INTEGER)
        return LOWER_ERROR(lower, index.span, "an index is an integer, but this is `%s`",
                           describe(lower, index.type));
    if (type->kind == TYPE_POINTER)
        return dereference(lower, pointer_offset(lower, whole, index, node->span));
    if (type->is_complete && !check_below(lower, index, type->length, FAULT_BOUNDS, node->span) &&
        !lower->body->unevaluated)
        return NO_VALUE;
    return element_of(lower, whole, index, node->span);
}

Value lower_index(Lowering *lower, const Node *node) {
    Value whole = lower_expression(lower, node->first, NULL);
    if (whole.kind == VALUE_TYPE) return lower_array_type(lower, node, whole);
    whole = as_operand(lower, whole);
    if (!whole.kind) return whole;
    if (!node->second) return LOWER_ERROR(lower, node->span, "this needs an index");
    Overload overload =
        overload_find(lower, lower->operators[OPERATOR_POSTFIX][TOKEN_OPEN_BRACKET], whole, NULL);
    return overload.function.kind ? overload_call(lower, overload, node->second, node->span)
                                  : index_builtin(lower, node, whole);
}
