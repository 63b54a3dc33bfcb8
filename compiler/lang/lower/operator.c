#include "compiler/lang/lower/operator.h"

#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/literal.h"
#include "compiler/lang/lower/overload.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

static bool is_comparison(TokenKind token) {
    return token >= TOKEN_EQUAL;
}

static bool is_shift(TokenKind token) {
    return token == TOKEN_SHIFT_LEFT || token == TOKEN_SHIFT_RIGHT;
}

static const Type *number_hint(const Type *hint) {
    if (hint && hint->kind == TYPE_REFERENCE) hint = hint->element;
    return hint && type_is_number(type_lane(hint)) ? hint : NULL;
}

/* A literal beside an operand of type `other`. */
static Value lower_literal_beside(Lowering *lower, TokenKind token, const Node *literal,
                                  const Type *other, const Type *hint) {
    if (other->kind == TYPE_ARRAY) other = type_pointer(lower->types, other->element, 0);
    if (is_comparison(token) && (other->kind == TYPE_POINTER || number_hint(other)))
        return lower_exact_literal(lower, literal, other);
    if (other->kind == TYPE_POINTER)
        return lower_literal(lower, literal, type_integer(lower->types, 64, true));
    bool is_float_beside_integer = (literal->flags & NODE_HAS_FLOAT) && other->kind == TYPE_INTEGER;
    return lower_literal(lower, literal, number_hint(is_float_beside_integer ? hint : other));
}

static Value lower_right(Lowering *lower, TokenKind token, Value left, const Node *node,
                         const Type *hint) {
    if (!left.kind)
        return node->kind == NODE_AGGREGATE || (node->flags & NODE_IS_LITERAL)
                   ? NO_VALUE
                   : lower_operand(lower, node, NULL);
    if (!(node->flags & NODE_IS_LITERAL))
        return lower_operand(lower, node,
                             node->kind == NODE_AGGREGATE ? type_of(left)
                             : is_shift(token)            ? NULL
                                                          : hint);
    if (is_shift(token)) return lower_literal(lower, node, lower->types->integer);
    return lower_literal_beside(lower, token, node, type_of(left), hint);
}

static Value call_overload(Lowering *lower, Overload overload, Value second, Span span) {
    Value operands[] = {overload.first, second};
    return second.kind ? call_function(lower, overload.function, operands, 2, NULL, span) : second;
}

/* `candidate` takes `left`, so the right operand decides between the overloads and the built-in. */
static Value apply_overloaded(Lowering *lower, TokenKind token, Overload candidate,
                              const Node *node, Span span) {
    Value left = candidate.first;
    const Type *type = type_of(left);
    bool has_builtin = type->kind != TYPE_STRUCT;
    /* What is passed by value is read before the right operand can change it. */
    const Type *receiver = overload_parameter(lower, candidate, 0);
    if (receiver && receiver->kind != TYPE_REFERENCE && type->kind != TYPE_ARRAY)
        left = load(lower, left);
    const Type *wanted = overload_parameter(lower, candidate, 1);
    bool is_literal = node->flags & NODE_IS_LITERAL;
    Value right = has_builtin && node->kind != NODE_AGGREGATE
                      ? lower_right(lower, token, left, node, NULL)
                      : lower_operand(lower, node,
                                      is_literal && wanted && wanted->kind != TYPE_POINTER
                                          ? number_hint(wanted)
                                          : wanted);
    Overload chosen = overload_find(lower, lower->operators[OPERATOR_BINARY][token], left, &right);
    if (!chosen.function.kind && !has_builtin) chosen = (Overload){candidate.function, left, false};
    if (chosen.function.kind) return call_overload(lower, chosen, right, span);
    left = decay(lower, left);
    return builtin_binary(lower, token, left, decay(lower, right), span);
}

static Value apply(Lowering *lower, TokenKind token, Value left, const Node *right,
                   const Type *hint, Span span) {
    left = as_operand(lower, left);
    Overload candidate = overload_find(lower, lower->operators[OPERATOR_BINARY][token], left, NULL);
    if (candidate.function.kind) return apply_overloaded(lower, token, candidate, right, span);
    left = decay(lower, left);
    return builtin_binary(lower, token, left,
                          decay(lower, lower_right(lower, token, left, right, hint)), span);
}

/* The literal has no effects, so it can wait until the other operand's type is known. */
static Value apply_to_literal(Lowering *lower, const Node *node, const Type *hint) {
    TokenKind token = node->token;
    bool is_literal = node->second->flags & NODE_IS_LITERAL;
    Value right = is_literal ? lower_exact_literal(lower, node->second, NULL)
                             : lower_operand(lower, node->second, is_shift(token) ? NULL : hint);
    if (!right.kind) return right;
    const Type *other = type_of(right);
    if (is_shift(token) && hint && type_lane(hint)->kind == TYPE_INTEGER) other = type_lane(hint);
    else if (is_shift(token) && other->kind == TYPE_INTEGER)
        other = type_integer(lower->types, other->bits > 32 ? other->bits : 32, true);
    Value left = lower_literal_beside(lower, token, node->first, other, hint);
    const Name *special = lower->operators[OPERATOR_BINARY][token];
    Overload overload = overload_find(lower, special, left, &right);
    if (!overload.function.kind && other->kind == TYPE_STRUCT && left.kind)
        overload =
            overload_find(lower, special, convert(lower, left, lower->types->float64), &right);
    if (overload.function.kind) return call_overload(lower, overload, right, node->span);
    if (is_shift(token) && other->kind == TYPE_VECTOR) left = convert_unchecked(lower, left, other);
    return builtin_binary(lower, token, left, decay(lower, right), node->span);
}

Value lower_binary(Lowering *lower, const Node *node, const Type *hint) {
    Spine spine = spine_of(lower, node, false);
    size_t next = spine.count;
    /* What is expected of a comparison says nothing about its operands. */
    size_t unhinted = 0;
    while (unhinted < spine.count && !is_comparison(spine.steps[unhinted]->token)) unhinted++;
    hint = number_hint(hint);
    const Type *first_hint = unhinted == spine.count ? hint : NULL;
    Value left = spine.leftmost->flags & NODE_IS_LITERAL
                     ? apply_to_literal(lower, spine.steps[--next], first_hint)
                     : lower_expression(lower, spine.leftmost, first_hint);
    while (next-- > 0) {
        const Node *step = spine.steps[next];
        left = apply(lower, step->token, left, step->second, next < unhinted ? hint : NULL,
                     step->span);
    }
    return left;
}

static bool require_writable(Lowering *lower, Value place, const Node *node) {
    if (!place.kind) return false;
    if (place.kind == VALUE_PLACE && !is_read_only(place) && type_of(place)->kind != TYPE_FUNCTION)
        return require_size(lower, type_of(place), place.span);
    const Symbol *symbol =
        node->kind == NODE_NAME ? symbol_find(lower, node->name, (Span){0}) : NULL;
    if (!symbol) {
        error_at(lower->context, place.span, "%s",
                 place.kind == VALUE_PLACE ? "this is immutable"
                                           : "this is not a place that can be written");
        return false;
    }
    error_at(lower->context, place.span, "`%s` is immutable", node->name->text);
    note_at(lower->context, symbol->span, "it is defined here");
    help(lower->context, "a variable is defined as `%s: &T := value;`", node->name->text);
    return false;
}

/* Returns what the place held before. */
static Value step_place(Lowering *lower, const Node *node, Value place, Value *stepped) {
    if (!require_writable(lower, place, node->first)) return NO_VALUE;
    const Type *type = type_of(place);
    if (!type_is_number(type_lane(type)) && type->kind != TYPE_POINTER)
        return LOWER_ERROR(lower, node->span, "`%s` does not apply to `%s`",
                           token_kind_text(node->token), describe(lower, type));
    Value old = load(lower, place);
    Value one = value_of_number(lower, lower->types->integer, 1, node->span);
    if (type->kind != TYPE_POINTER) one = convert_unchecked(lower, one, type);
    *stepped = builtin_binary(lower, node->token == TOKEN_INCREMENT ? TOKEN_PLUS : TOKEN_MINUS, old,
                              one, node->span);
    store(lower, place, *stepped);
    return old;
}

/* An immutable value has no storage until its address is taken, and then has the same each time. */
static Value lower_address(Lowering *lower, const Node *operand, Value value) {
    if (value.kind == VALUE_PLAIN && !(value.flags & VALUE_IS_NAMED) && !value.constant) {
        error_at(lower->context, value.span, "a temporary has no address to take");
        return LOWER_HELP(lower, "give it a name first");
    }
    operand = node_ungrouped(operand);
    if (value.kind != VALUE_PLAIN || value.constant || operand->kind != NODE_NAME ||
        lower->body->unevaluated)
        return address_of(lower, value);
    Symbol *symbol = symbol_find(lower, operand->name, (Span){0});
    if (!symbol->spill) symbol->spill = place_new(lower, value.type, value.span).id;
    Value place = place_at(
        value_of_id(symbol->spill, type_reference(lower->types, value.type, 0), value.span));
    store(lower, place, value);
    return readdress(lower, place, type_pointer(lower->types, value.type, QUALIFIER_CONST));
}

Value lower_prefix(Lowering *lower, const Node *node, const Type *hint) {
    TokenKind token = node->token;
    bool is_arithmetic = token == TOKEN_MINUS || token == TOKEN_PLUS || token == TOKEN_TILDE;
    Value operand = lower_expression(lower, node->first, is_arithmetic ? number_hint(hint) : NULL);
    bool is_qualified = (node->flags & (NODE_IS_CONST | NODE_IS_VOLATILE)) || node->second;
    if ((token == TOKEN_STAR || token == TOKEN_AMPERSAND) &&
        (operand.kind == VALUE_TYPE || is_qualified))
        return lower_address_type(lower, node, operand);
    operand = as_operand(lower, operand);
    if (!operand.kind) return operand;
    Overload overload =
        overload_find(lower, lower->operators[OPERATOR_PREFIX][token], operand, NULL);
    if (overload.function.kind) return overload_call(lower, overload, NULL, node->span);
    if (token == TOKEN_AMPERSAND) return lower_address(lower, node->first, operand);
    if (token == TOKEN_INCREMENT || token == TOKEN_DECREMENT) {
        Value stepped = NO_VALUE;
        step_place(lower, node, operand, &stepped);
        return stepped;
    }
    if (token != TOKEN_STAR) return builtin_prefix(lower, token, load(lower, operand), node->span);
    Value pointer = decay(lower, operand);
    if (!pointer.kind || pointer.type->kind == TYPE_POINTER) return dereference(lower, pointer);
    return LOWER_ERROR(lower, node->span, "`*` needs a pointer or a type, but this is `%s`",
                       describe(lower, pointer.type));
}

Value lower_postfix(Lowering *lower, const Node *node) {
    Value operand = lower_operand(lower, node->first, NULL);
    Overload overload =
        overload_find(lower, lower->operators[OPERATOR_POSTFIX][node->token], operand, NULL);
    if (overload.function.kind) return overload_call(lower, overload, NULL, node->span);
    return step_place(lower, node, operand, &(Value){0});
}

void lower_assignment(Lowering *lower, const Node *node) {
    Value place = lower_operand(lower, node->first, NULL);
    Overload overload =
        overload_find(lower, lower->operators[OPERATOR_BINARY][node->token], place, NULL);
    if (overload.function.kind && type_of(place)->kind == TYPE_STRUCT) {
        apply_overloaded(lower, node->token, overload, node->second, node->span);
        return;
    }
    if (!require_writable(lower, place, node->first)) {
        lower_right(lower, node->token, NO_VALUE, node->second, NULL);
        return;
    }
    const Type *type = type_of(place);
    if (node->token == TOKEN_ASSIGN) {
        store(lower, place, lower_as(lower, node->second, type));
        return;
    }
    TokenKind token = TOKEN_PLUS + (node->token - TOKEN_PLUS_ASSIGN);
    Value result = apply(lower, token, place, node->second, number_hint(type), node->span);
    store(lower, place, convert(lower, result, type));
}
