#include "compiler/lang/lower/expression.h"

#include "compiler/lang/extensions/expand.h"
#include "compiler/lang/lower/access.h"
#include "compiler/lang/lower/aggregate.h"
#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/condition.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/literal.h"
#include "compiler/lang/lower/operator.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/headers.h"

#include <string.h>

enum { DEPTH_LIMIT = 2 * NESTING_LIMIT };

bool descend(Lowering *lower, Span span) {
    if (lower->depth == DEPTH_LIMIT) {
        error_at(lower->context, span, "this is nested more than 1,000 deep, which is the limit");
        help(lower->context, "give some of the inner parts names of their own");
        lower->has_stopped = true;
    }
    if (lowering_has_stopped(lower)) return false;
    lower->depth++;
    return true;
}

static bool continues_spine(const Node *node, bool enters_literals) {
    return node->kind == NODE_BINARY && node->token < TOKEN_AND &&
           (enters_literals || !(node->flags & NODE_IS_LITERAL));
}

Spine spine_of(Lowering *lower, const Node *node, bool enters_literals) {
    Spine spine = {.leftmost = node};
    for (; continues_spine(spine.leftmost, enters_literals); spine.count++)
        spine.leftmost = spine.leftmost->first;
    spine.steps = (const Node **)arena_allocate(lower->scratch, spine.count * sizeof(Node *));
    for (size_t i = 0; i < spine.count; i++, node = node->first) spine.steps[i] = node;
    return spine;
}

static Value lower_cast(Lowering *lower, const Node *node) {
    const Type *type = lower_type(lower, node->second);
    if (!type) return NO_VALUE;
    Value value = node->first->flags & NODE_IS_LITERAL
                      ? lower_literal_to_cast(lower, node->first, type)
                      : lower_expression(lower, node->first, type);
    value = cast(lower, value,
                 value.kind && !type->is_complete && type->kind == TYPE_ARRAY &&
                         node->first->kind == NODE_AGGREGATE
                     ? value.type
                     : type,
                 node->span);
    value.flags &= VALUE_IS_UNALIGNED;
    return value;
}

static Value lower_typeof(Lowering *lower, const Node *node) {
    Value value = lower_unevaluated(lower, node->first, NULL);
    if (value.kind != VALUE_PLAIN) value = as_operand(lower, value);
    return value.kind ? value_of_type(type_of(value), node->span) : value;
}

static Value lower_by_kind(Lowering *lower, const Node *node, const Type *hint) {
    switch ((NodeKind)node->kind) {
    case NODE_CHARACTER: return lower_character(lower, node);
    case NODE_STRING: return lower_string(lower, node);
    case NODE_GROUP: return lower_expression(lower, node->first, hint);
    case NODE_PREFIX: return lower_prefix(lower, node, hint);
    case NODE_POSTFIX: return lower_postfix(lower, node);
    case NODE_BINARY:
        return node->token >= TOKEN_AND ? lower_logical(lower, node)
                                        : lower_binary(lower, node, hint);
    case NODE_CHAIN: return lower_chain(lower, node, hint);
    case NODE_OPERATOR: return lower_user_operator(lower, node, hint);
    case NODE_VALUE: return *node->value;
    case NODE_SEQUENCE: return lower_sequence(lower, node, hint);
    case NODE_TAG: return lower_tag(lower, node);
    case NODE_CALL: return lower_call(lower, node, hint);
    case NODE_INDEX: return lower_index(lower, node);
    case NODE_MEMBER: return lower_member(lower, node, lower_expression(lower, node->first, NULL));
    case NODE_CAST: return lower_cast(lower, node);
    case NODE_AGGREGATE: return lower_aggregate(lower, node, hint);
    case NODE_QUERY: return lower_typeof(lower, node);
    case NODE_FUNCTION_TYPE: return lower_function_type(lower, node);
    case NODE_STRUCT: return lower_tuple_type(lower, node);
    case NODE_ERROR: return NO_VALUE;
    default:
        return LOWER_ERROR(
            lower, node->span,
            "this is a statement, but an extension has put it where a value belongs");
    }
}

Value lower_expression(Lowering *lower, const Node *node, const Type *hint) {
    if (node->kind == NODE_NAME) return lower_name(lower, node);
    if (!descend(lower, node->span)) return NO_VALUE;
    Value value = node->flags & NODE_IS_LITERAL ? lower_literal(lower, node, hint)
                                                : lower_by_kind(lower, node, hint);
    lower->depth--;
    value.span = node->span;
    return value;
}

Value lower_operand(Lowering *lower, const Node *node, const Type *hint) {
    return as_operand(lower, lower_expression(lower, node, hint));
}

Value lower_as(Lowering *lower, const Node *node, const Type *type) {
    return convert(lower, lower_expression(lower, node, type), type);
}

Value lower_unevaluated(Lowering *lower, const Node *node, const Type *hint) {
    MirBuilder *builder = builder_of(lower);
    size_t count = builder->code.count;
    bool is_open = builder->is_open;
    lower->body->unevaluated++;
    Value value = lower_expression(lower, node, hint);
    lower->body->unevaluated--;
    builder->code.count = count;
    builder->is_open = is_open;
    return value;
}

bool lower_count(Lowering *lower, const Node *node, uint64_t *count) {
    Value value = load(lower, node->flags & NODE_IS_LITERAL ? lower_exact_literal(lower, node, NULL)
                                                            : lower_operand(lower, node, NULL));
    if (!value.kind) return false;
    if (value.type->kind != TYPE_INTEGER || !value.constant) {
        error_at(lower->context, node->span, "expected an integer that is known at compile time");
        if (value.flags & VALUE_IS_NAMED)
            help(lower->context, "a parameter that is marked `comptime` is");
        return false;
    }
    Integer number = value.constant->integer;
    if (!integer_is_word(number) || number.word == LENGTH_UNKNOWN)
        return LOWER_ERROR(lower, node->span, "%s is too %s here",
                           integer_text(lower->scratch, number),
                           number.size < 0 ? "small" : "large")
            .kind;
    *count = number.word;
    return true;
}

const char *lower_text(Lowering *lower, const Node *node) {
    Value value = load(lower, lower_operand(lower, node, NULL));
    if (is_known(value) && value.constant->kind == CONSTANT_BYTES &&
        !memchr(value.constant->bytes.data, '\0', value.constant->bytes.size))
        return text_slice(lower->module->arena, value.constant->bytes.data,
                          value.constant->bytes.size);
    if (value.kind)
        error_at(lower->context, node->span, "expected a string that is known at compile time");
    return NULL;
}
