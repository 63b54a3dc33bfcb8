#include "compiler/lang/lower/type_expression.h"

#include "compiler/lang/lower/attribute.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/value.h"

const Type *as_type(Lowering *lower, Value value) {
    if (value.kind == VALUE_TYPE) return value.type;
    if (is_known(value) && value.constant->kind == CONSTANT_TYPE) return value.constant->meaning;
    if (value.kind != VALUE_PLAIN) value = as_operand(lower, value);
    if (!value.kind) return NULL;
    bool is_handle = type_of(value) == lower->type_handle;
    error_at(lower->context, value.span, "expected a type, but this is %s",
             is_handle ? "one only when the unit runs" : "a value");
    if (is_handle) help(lower->context, "name it with v_add_type, and use it in a later unit");
    return NULL;
}

const Type *lower_type(Lowering *lower, const Node *node) {
    return as_type(lower, lower_expression(lower, node, NULL));
}

Value refuse_type(Lowering *lower, Span span) {
    return LOWER_ERROR(lower, span, "%s", lower->types->refusal);
}

/* Whether memory of that type would be laid out otherwise by the host's C. */
static bool differs_on_host(Value part) {
    return (part.flags & (VALUE_FOLLOWS_TARGET | VALUE_DIFFERS_ON_HOST)) ||
           (part.kind == VALUE_TYPE && part.type && part.type->differs_on_host);
}

static Value made_type(Lowering *lower, const Type *type, bool differs, Span span) {
    if (!type) return refuse_type(lower, span);
    Value value = value_of_type(type, span);
    value.flags = differs ? VALUE_DIFFERS_ON_HOST : 0;
    return value;
}

Value lower_address_type(Lowering *lower, const Node *node, Value element) {
    const Type *type = as_type(lower, element);
    uint64_t space = 0;
    if (!type || (node->second && !lower_count(lower, node->second, &space))) return NO_VALUE;
    unsigned qualifiers = (node->flags & NODE_IS_CONST ? QUALIFIER_CONST : 0) |
                          (node->flags & NODE_IS_VOLATILE ? QUALIFIER_VOLATILE : 0);
    TypeKind kind = node->token == TOKEN_STAR ? TYPE_POINTER : TYPE_REFERENCE;
    return made_type(lower, type_written_address(lower->types, kind, type, qualifiers, space),
                     differs_on_host(element), node->span);
}

Value lower_array_type(Lowering *lower, const Node *node, Value element) {
    uint64_t length = LENGTH_UNKNOWN;
    if (node->second && !lower_count(lower, node->second, &length)) return NO_VALUE;
    return made_type(lower, type_array(lower->types, element.type, length),
                     differs_on_host(element), node->span);
}

typedef struct {
    Field *items;
    size_t count;
    bool differs_on_host;
} Fields;

static bool lower_fields(Lowering *lower, const Node *parent, Fields *fields) {
    fields->items = arena_allocate(lower->scratch, nodes_count(parent->list) * sizeof(Field));
    bool are_usable = true;
    FOR_NODES (node, parent->list) {
        Value value = lower_expression(lower, node->first, NULL);
        Field field = {.name = node->name ? node->name->text : NULL,
                       .type = as_type(lower, value),
                       .span = node->span};
        are_usable &= field.type != NULL;
        /* An integer that is passed by itself is widened to whatever the host expects. */
        if (parent->kind == NODE_FUNCTION_TYPE) value.flags &= (uint8_t)~VALUE_FOLLOWS_TARGET;
        fields->differs_on_host |= differs_on_host(value);
        if (node->flags & NODE_IS_PRIVATE) field.private_to = privacy_number(lower);
        if (node->flags & NODE_IS_COMPTIME || field.type == lower->type_of_types)
            are_usable = LOWER_ERROR(lower, node->span,
                                     "only a named parameter in the definition of a function or "
                                     "struct can make it generic")
                             .kind;
        if (field.private_to && (parent->kind != NODE_STRUCT || !parent->name))
            are_usable =
                LOWER_ERROR(lower, node->span, "only a field of a named struct can be private")
                    .kind;
        fields->items[fields->count++] = field;
    }
    return are_usable;
}

Value lower_function_type(Lowering *lower, const Node *node) {
    Fields parameters = {0};
    bool are_usable = lower_fields(lower, node, &parameters);
    Value result = lower_expression(lower, node->first, NULL);
    const Type *type = as_type(lower, result);
    if (!are_usable || !type) return NO_VALUE;
    result.flags &= (uint8_t)~VALUE_FOLLOWS_TARGET;
    return made_type(lower,
                     type_function(lower->types, type, parameters.items, parameters.count,
                                   node->flags & NODE_IS_VARIADIC),
                     parameters.differs_on_host || differs_on_host(result), node->span);
}

static Value lower_struct(Lowering *lower, const Node *node, const Type *named) {
    Fields fields = {0};
    Attributes attributes = lower_attributes(lower, node, SUBJECT_STRUCT);
    if (!lower_fields(lower, node, &fields)) return NO_VALUE;
    StructBody body = {fields.items, fields.count, node->flags & NODE_IS_UNION,
                       attributes.is_packed};
    const Type *type =
        named ? type_set_body(lower->types, named, body) : type_tuple(lower->types, body);
    if (type && named) ((Type *)named)->differs_on_host = fields.differs_on_host;
    return made_type(lower, type, fields.differs_on_host, node->span);
}

Value lower_tuple_type(Lowering *lower, const Node *node) {
    return lower_struct(lower, node, NULL);
}

bool lower_struct_body(Lowering *lower, const Node *node, const Type *named) {
    return lower_struct(lower, node, named).kind;
}
