#include "compiler/lang/generics/inference.h"

#include "compiler/lang/generics/instance.h"
#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/compare.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/intrinsic.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

typedef struct {
    Lowering *lower;
    const Generic *generic;
    Value *arguments;
    uint64_t
        loose; /* parameters that only numbers passed by value have settled: a wider one may yet */
} Inference;

static Inference inference_new(Lowering *lower, const Generic *generic) {
    return (Inference){lower, generic,
                       arena_allocate(lower->scratch, generic->count * sizeof(Value)), 0};
}

static bool is_settled(const Inference *inference, const Node *node) {
    const Generic *generic = inference->generic;
    for (size_t i = 0; i < generic->count; i++)
        if (generic->parameters[i].kind != PARAMETER_VALUE && !inference->arguments[i].kind &&
            node_mentions(inference->lower, node, generic->parameters[i].field->name))
            return false;
    return true;
}

static const Type *settled_type(const Inference *inference, const Node *node) {
    if (!is_settled(inference, node)) return NULL;
    return as_type(inference->lower, generic_evaluate(inference->lower, inference->generic,
                                                      inference->arguments, node));
}

static void match_constant(Inference *inference, const Node *pattern, Value constant) {
    int index = pattern ? generic_parameter_named(inference->generic, node_ungrouped(pattern)) : -1;
    if (index < 0 || inference->arguments[index].kind ||
        inference->generic->parameters[index].kind != PARAMETER_CONSTANT)
        return;
    const Type *type = settled_type(inference, inference->generic->parameters[index].field->first);
    if (type && type->kind == constant.type->kind)
        inference->arguments[index] = convert_unchecked(inference->lower, constant, type);
}

static void match_number(Inference *inference, const Node *pattern, uint64_t number) {
    match_constant(inference, pattern,
                   value_of_number(inference->lower,
                                   type_integer(inference->lower->types, 64, false), number,
                                   (Span){0}));
}

static void match(Inference *inference, const Node *pattern, const Type *type);

static Value pattern_callee(const Inference *inference, const Node *call) {
    return is_settled(inference, call->first)
               ? generic_evaluate(inference->lower, inference->generic, inference->arguments,
                                  call->first)
               : NO_VALUE;
}

/* `uint(N)` tells nothing of a signed type, though that would convert to it. */
static bool makes_number_like(Value callee, const Type *type) {
    if (!type_is_number(type)) return false;
    const char *maker = type->kind == TYPE_FLOAT ? "float" : type->is_signed ? "int" : "uint";
    return text_equal(callee.kind == VALUE_TYPE ? "int" : callee.intrinsic->name, maker);
}

static void match_call(Inference *inference, const Node *pattern, const Type *type) {
    Value callee = pattern_callee(inference, pattern);
    const StructOrigin *origin = struct_origin(inference->lower, type);
    const Node *part = pattern->list;
    if (callee.kind == VALUE_GENERIC && origin && origin->generic == callee.generic) {
        for (size_t i = 0; part && i < origin->generic->count; i++, part = part->next) {
            if (origin->arguments[i].kind == VALUE_TYPE)
                match(inference, part, origin->arguments[i].type);
            else match_constant(inference, part, origin->arguments[i]);
        }
    } else if (part && (callee.kind == VALUE_INTRINSIC || callee.kind == VALUE_TYPE)) {
        if (makes_number_like(callee, type)) match_number(inference, part, type->bits);
        if (type->kind != TYPE_VECTOR) return;
        match(inference, part, type->element);
        match_number(inference, part->next, type->length);
    }
}

/* Settles what it can. Whether the type really fits is for the call to find. */
static void match(Inference *inference, const Node *pattern, const Type *type) {
    pattern = node_ungrouped(pattern);
    int index = generic_parameter_named(inference->generic, pattern);
    if (index >= 0 && inference->generic->parameters[index].kind == PARAMETER_TYPE) {
        uint64_t bit = UINT64_C(1) << index;
        if (!inference->arguments[index].kind || (inference->loose & bit))
            inference->arguments[index] = value_of_type(type, pattern->span);
        inference->loose &= ~bit;
    } else if (pattern->kind == NODE_PREFIX) {
        if ((pattern->token == TOKEN_AMPERSAND && type->kind != TYPE_REFERENCE) ||
            type->kind == TYPE_FUNCTION)
            match(inference, pattern->first, type);
        else if (type_is_address(type) || type->kind == TYPE_ARRAY)
            match(inference, pattern->first, type->element);
    } else if (pattern->kind == NODE_INDEX && type->kind == TYPE_ARRAY) {
        match(inference, pattern->first, type->element);
        if (type->is_complete) match_number(inference, pattern->second, type->length);
    } else if (pattern->kind == NODE_CALL) {
        match_call(inference, pattern, type);
    } else if (pattern->kind == NODE_FUNCTION_TYPE || pattern->kind == NODE_STRUCT) {
        uint32_t next = 0;
        FOR_NODES (field, pattern->list)
            if (next < type->field_count) match(inference, field->first, type->fields[next++].type);
        if (pattern->kind == NODE_FUNCTION_TYPE && type->kind == TYPE_FUNCTION)
            match(inference, pattern->first, type->element);
    }
}

static void match_argument(Inference *inference, const Node *pattern, Value value) {
    Lowering *lower = inference->lower;
    const Type *type = type_of(value);
    int index = generic_parameter_named(inference->generic, pattern);
    if (index < 0 || inference->generic->parameters[index].kind != PARAMETER_TYPE) {
        match(inference, pattern, type);
        return;
    }
    Value *settled = &inference->arguments[index];
    uint64_t bit = UINT64_C(1) << index;
    if (settled->kind && !((inference->loose & bit) && type_is_number(type))) return;
    if (settled->kind)
        type = common_type(lower, value_of_id(0, settled->type, value.span),
                           value_of_id(0, type, value.span));
    /* Two strings should not be two types for having two lengths. */
    if (is_known(value) && value.constant->kind == CONSTANT_BYTES)
        type = type_pointer(lower->types, type->element, QUALIFIER_CONST);
    if (type->kind == TYPE_FUNCTION) type = type_pointer(lower->types, type, 0);
    *settled = value_of_type(type, value.span);
    if (type_is_number(type)) inference->loose |= bit;
}

static const Node *value_pattern(const Generic *generic, size_t index) {
    for (size_t i = 0; i < generic->count; i++)
        if (generic->parameters[i].kind == PARAMETER_VALUE && !index--)
            return generic->parameters[i].field->first;
    return NULL;
}

const Type *generic_parameter_type(Lowering *lower, const Generic *generic, const Value *values,
                                   size_t count, size_t index) {
    Inference inference = inference_new(lower, generic);
    if (index >= generic->value_count) return NULL;
    for (size_t i = 0; i < count; i++)
        match_argument(&inference, value_pattern(generic, i), values[i]);
    return settled_type(&inference, value_pattern(generic, index));
}

const Generic *generic_receiver(Lowering *lower, const Generic *generic) {
    const Node *pattern = value_pattern(generic, 0);
    if (pattern && pattern->kind == NODE_PREFIX && pattern->token == TOKEN_AMPERSAND)
        pattern = pattern->first;
    if (!pattern || pattern->kind != NODE_CALL) return NULL;
    Inference inference = inference_new(lower, generic);
    Value callee = pattern_callee(&inference, pattern);
    return callee.kind == VALUE_GENERIC ? callee.generic : NULL;
}

static bool lower_written(Inference *inference, size_t index, const Node *node) {
    Lowering *lower = inference->lower;
    const Parameter *parameter = &inference->generic->parameters[index];
    inference->loose &= ~(UINT64_C(1) << index);
    if (parameter->kind == PARAMETER_TYPE) {
        Value written = lower_expression(lower, node, NULL);
        const Type *type = as_type(lower, written);
        if (type) inference->arguments[index] = value_of_type(type, node->span);
        else if (written.kind)
            note_at(lower->context, parameter->field->span,
                    "written arguments go to the first parameters, and this is one");
        return type;
    }
    const Type *type = settled_type(inference, parameter->field->first);
    Value value = type ? load(lower, lower_as(lower, node, type)) : NO_VALUE;
    if (value.kind &&
        (!value.constant || !type_is_number(type) || type->bits > NATIVE_INTEGER_BITS))
        value = LOWER_ERROR(lower, node->span,
                            "`%s` is a number of up to 128 bits that is known at compile time",
                            parameter->field->name->text);
    value.flags = VALUE_IS_NAMED;
    inference->arguments[index] = value;
    return value.kind;
}

static Value lower_value(Inference *inference, const Node *pattern, const Node *node) {
    Lowering *lower = inference->lower;
    const Type *hint = node->kind == NODE_AGGREGATE ? settled_type(inference, pattern) : NULL;
    const Node *shape = pattern->kind == NODE_PREFIX && pattern->token == TOKEN_AMPERSAND
                            ? pattern->first
                            : pattern;
    if (!hint && node->kind == NODE_AGGREGATE && shape->kind == NODE_INDEX && node->list) {
        const Type *element = settled_type(inference, shape->first);
        Value first =
            element ? NO_VALUE : as_operand(lower, lower_unevaluated(lower, node->list, NULL));
        if (first.kind) match_argument(inference, node_ungrouped(shape->first), first);
        element = settled_type(inference, shape->first);
        hint = element ? type_array(lower->types, element, LENGTH_UNKNOWN) : NULL;
    }
    Value value = lower_expression(lower, node, hint);
    if (value.kind == VALUE_TYPE && generic_parameter_named(inference->generic, pattern) >= 0)
        return LOWER_ERROR(lower, node->span,
                           "expected a value, but this is a type; does the call lack an argument?");
    value = as_operand(lower, value);
    /* What is passed by value is read before a later argument can change it. */
    bool decays = value.kind && type_of(value)->kind == TYPE_ARRAY && shape->kind == NODE_PREFIX;
    return shape == pattern && !decays ? load(lower, value) : value;
}

static bool require_settled(const Inference *inference, Span span) {
    const Generic *generic = inference->generic;
    for (size_t i = 0; i < generic->count; i++) {
        if (generic->parameters[i].kind == PARAMETER_VALUE || inference->arguments[i].kind)
            continue;
        const Node *field = generic->parameters[i].field;
        error_at(inference->lower->context, span, "the arguments do not tell what `%s` is for `%s`",
                 field->name->text, generic->name);
        note_at(inference->lower->context, field->span,
                "write it out, in the place of this parameter");
        return false;
    }
    return true;
}

/* A literal has no effects, and takes a type only if no other argument has settled one. */
static bool lower_literals(Inference *inference, const Node **literals, Value *values) {
    Lowering *lower = inference->lower;
    const Generic *generic = inference->generic;
    for (unsigned flags = NODE_HAS_FLOAT, round = 0; round < 2; round++, flags = NODE_IS_LITERAL) {
        for (size_t i = 0; i < generic->value_count; i++) {
            const Node *pattern = value_pattern(generic, i);
            if (!literals[i] || !(literals[i]->flags & flags) || is_settled(inference, pattern))
                continue;
            Value value = lower_expression(lower, literals[i], NULL);
            if (!value.kind) return false;
            match_argument(inference, pattern, value);
        }
    }
    for (size_t i = 0; i < generic->value_count; i++)
        if (literals[i])
            values[i] = lower_expression(lower, literals[i],
                                         settled_type(inference, value_pattern(generic, i)));
    return true;
}

/* Lowering all of a call twice, at each level of a nest of them, would take exponential time. */
static bool starts_as_type(Lowering *lower, const Node *node) {
    while (node->kind == NODE_CALL || node->kind == NODE_INDEX || node->kind == NODE_PREFIX ||
           node->kind == NODE_GROUP)
        node = node->first;
    if (node->kind == NODE_QUERY) return node->name->keyword == KEYWORD_TYPEOF;
    if (node->kind == NODE_STRUCT || node->kind == NODE_FUNCTION_TYPE || node->kind == NODE_TAG)
        return true;
    Value value = node->kind == NODE_VALUE ? *node->value : path_meaning(lower, node);
    if (value.kind == VALUE_INTRINSIC)
        return text_is_one_of(value.intrinsic->name, "uint float vec svec");
    return value.kind == VALUE_TYPE ||
           (value.kind == VALUE_GENERIC && generic_is_struct(value.generic));
}

static bool asks_for_instance(Lowering *lower, const Generic *generic, const Node *nodes) {
    size_t count = nodes_count(nodes);
    if (count != generic->count - generic->value_count) return false;
    if (generic_is_struct(generic) || count < generic->value_count) return true;
    bool has_type = false;
    for (size_t i = 0; i < generic->count; i++) {
        ParameterKind kind = generic->parameters[i].kind;
        if (kind == PARAMETER_VALUE) continue;
        if (kind == PARAMETER_TYPE ? !starts_as_type(lower, nodes)
                                   : !(nodes->flags & NODE_IS_LITERAL))
            return false;
        has_type |= kind == PARAMETER_TYPE;
        nodes = nodes->next;
    }
    return has_type && generic->value_count;
}

static Value lower_instance(Inference *inference, const Node *nodes, Span span) {
    const Generic *generic = inference->generic;
    for (size_t i = 0; i < generic->count; i++) {
        if (generic->parameters[i].kind == PARAMETER_VALUE) continue;
        if (!lower_written(inference, i, nodes)) return NO_VALUE;
        nodes = nodes->next;
    }
    return instance_of(inference->lower, generic, inference->arguments, span);
}

Value call_generic(Lowering *lower, const Generic *generic, const Value *values, size_t value_count,
                   const Node *nodes, Span span) {
    Inference inference = inference_new(lower, generic);
    if (!value_count && asks_for_instance(lower, generic, nodes))
        return lower_instance(&inference, nodes, span);
    size_t count = value_count + nodes_count(nodes);
    if (generic_is_struct(generic) || count < generic->value_count || count > generic->count) {
        error_at(lower->context, span, "this has %zu argument%s, but `%s` has %zu parameter%s",
                 count, count == 1 ? "" : "s", generic->name, generic->count,
                 generic->count == 1 ? "" : "s");
        note_at(lower->context, generic->node->span, "it is defined here");
        return NO_VALUE;
    }
    Value *passed = arena_allocate(lower->scratch, generic->value_count * sizeof(Value));
    const Node **literals =
        (const Node **)arena_allocate(lower->scratch, generic->value_count * sizeof *literals);
    for (size_t i = 0; i < value_count; i++)
        match_argument(&inference, value_pattern(generic, i), passed[i] = values[i]);
    size_t written = count - generic->value_count;
    for (size_t i = 0, next = 0; i < generic->count && nodes; i++) {
        const Node *pattern = generic->parameters[i].field->first;
        if (generic->parameters[i].kind != PARAMETER_VALUE) {
            if (!written || (value_count && inference.arguments[i].kind)) continue;
            if (!lower_written(&inference, i, nodes)) return NO_VALUE;
            written--;
        } else if (next++ < value_count) {
            continue;
        } else if (nodes->flags & NODE_IS_LITERAL) {
            literals[next - 1] = nodes;
        } else {
            passed[next - 1] = lower_value(&inference, pattern, nodes);
            if (!passed[next - 1].kind) return NO_VALUE;
            match_argument(&inference, pattern, passed[next - 1]);
        }
        nodes = nodes->next;
    }
    if (nodes)
        return LOWER_ERROR(lower, nodes->span, "this argument is one too many for `%s`",
                           generic->name);
    if (!lower_literals(&inference, literals, passed) || !require_settled(&inference, span))
        return NO_VALUE;
    Value function = instance_of(lower, generic, inference.arguments, span);
    return function.kind ? call_function(lower, function, passed, generic->value_count, NULL, span)
                         : function;
}
