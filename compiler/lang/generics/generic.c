#include "compiler/lang/generics/generic.h"

#include "compiler/lang/lower/definition.h"
#include "compiler/lang/lower/scope.h"

enum { GENERIC_PARAMETER_LIMIT = 64 };

typedef VECTOR(const Node *) Nodes;

static void push_children(Lowering *lower, Nodes *nodes, const Node *node) {
    const Node *children[] = {node->first, node->second, node->third};
    for (size_t i = 0; i < COUNT_OF(children); i++)
        if (children[i]) VECTOR_PUSH(lower->scratch, nodes, children[i]);
    FOR_NODES (item, node->list) VECTOR_PUSH(lower->scratch, nodes, item);
}

bool node_mentions(Lowering *lower, const Node *node, const Name *name) {
    for (Nodes nodes = {0};; node = nodes.items[--nodes.count]) {
        if (node->kind == NODE_NAME && node->name == name) return true;
        if (node->kind != NODE_QUERY || node->name->keyword != KEYWORD_TYPEOF)
            push_children(lower, &nodes, node);
        if (!nodes.count) return false;
    }
}

static bool is_in_local_type(Lowering *lower, const Node *node, const Name *name) {
    for (Nodes nodes = {0};; node = nodes.items[--nodes.count]) {
        bool has_type = (node->kind == NODE_BINDING || node->kind == NODE_VARIABLE) && node->first;
        if (has_type && node_mentions(lower, node->first, name)) return true;
        if (node->kind >= NODE_SEQUENCE) push_children(lower, &nodes, node);
        if (!nodes.count) return false;
    }
}

static bool is_type_parameter(Lowering *lower, const Node *field) {
    const Symbol *symbol =
        field->first->kind == NODE_NAME && field->first->name->size == sizeof "type" - 1
            ? symbol_find(lower, field->first->name, (Span){0})
            : NULL;
    return symbol && symbol->value.kind == VALUE_TYPE && symbol->value.type == lower->type_of_types;
}

/* In `(size: size_t, text: char[size])`. A parameter that has the name of a type does not hide it.
 */
static bool is_needed_later(Lowering *lower, const Node *signature, const Node *field) {
    const Symbol *outer = field->name->global || lower->site.space
                              ? symbol_find(lower, field->name, (Span){0})
                              : NULL;
    if (outer && outer->value.kind != VALUE_PLAIN && outer->value.kind != VALUE_PLACE) return false;
    FOR_NODES (later, field->next)
        if (later->first->kind != NODE_NAME && node_mentions(lower, later->first, field->name))
            return true;
    return signature->first->kind != NODE_NAME &&
           node_mentions(lower, signature->first, field->name);
}

static ParameterKind kind_of(Lowering *lower, const Node *signature, const Node *field) {
    if (!field->name) return PARAMETER_VALUE;
    if (is_type_parameter(lower, field)) return PARAMETER_TYPE;
    bool is_constant = signature->kind != NODE_FUNCTION_TYPE || (field->flags & NODE_IS_COMPTIME) ||
                       is_needed_later(lower, signature, field);
    return is_constant ? PARAMETER_CONSTANT : PARAMETER_VALUE;
}

bool is_generic_function(Lowering *lower, const Node *node) {
    const Node *signature = node->first;
    if (signature->kind != NODE_FUNCTION_TYPE ||
        nodes_count(signature->list) > GENERIC_PARAMETER_LIMIT)
        return false;
    FOR_NODES (field, signature->list)
        if (kind_of(lower, signature, field) != PARAMETER_VALUE) return true;
    return false;
}

static const char *why_not_generic(const Lowering *lower, const Node *node) {
    if (lower->body->scope) return "a generic is defined outside any function or unit";
    if (node->first->flags & NODE_IS_VARIADIC) return "a generic function cannot be variadic";
    if (!node->first->list || nodes_count(node->first->list) > GENERIC_PARAMETER_LIMIT)
        return "a generic has from 1 to 64 parameters";
    FOR_NODES (field, node->first->list) {
        if (!field->name && node->kind == NODE_STRUCT)
            return "each parameter of a generic struct has a name";
        FOR_NODES (later, field->next)
            if (field->name && later->name == field->name)
                return "two parameters have the same name";
    }
    return NULL;
}

void define_generic(Lowering *lower, const Node *node) {
    const char *why = why_not_generic(lower, node);
    if (why) {
        bind_definition(lower, node, LOWER_ERROR(lower, node->span, "%s", why));
        return;
    }
    Generic *generic = ARENA_NEW(lower->arena, Generic);
    *generic = (Generic){.id = ++lower->serial,
                         .ordinal = ++lower->site.file->ordinals,
                         .name = qualified_name(lower, node->name),
                         .node = node_copy(lower->arena, node, NULL, NULL),
                         .site = lower->site};
    generic->site.horizon = node->span.start;
    const Node *signature = generic->node->first;
    generic->parameters =
        arena_allocate(lower->arena, nodes_count(signature->list) * sizeof(Parameter));
    FOR_NODES (field, signature->list) {
        ParameterKind kind = kind_of(lower, signature, field);
        if (kind == PARAMETER_VALUE && field->name &&
            is_in_local_type(lower, node->second, field->name))
            kind = PARAMETER_CONSTANT;
        generic->parameters[generic->count++] = (Parameter){field, kind};
        generic->value_count += kind == PARAMETER_VALUE;
    }
    bind_definition(lower, node, (Value){VALUE_GENERIC, .generic = generic});
}

int generic_parameter_named(const Generic *generic, const Node *node) {
    for (size_t i = 0; node->kind == NODE_NAME && i < generic->count; i++)
        if (generic->parameters[i].kind != PARAMETER_VALUE &&
            generic->parameters[i].field->name == node->name)
            return (int)i;
    return -1;
}
