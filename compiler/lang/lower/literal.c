#include "compiler/lang/lower/literal.h"

#include "compiler/context/quoted.h"
#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

#include <string.h>
#include <unistr.h>

/* Each evaluates the literal with `type` for every number in it. */
static Value evaluate(Lowering *lower, const Node *node, const Type *type);

static bool is_digit_of(char letter, unsigned base) {
    if (letter >= '0' && letter <= '9') return (unsigned)(letter - '0') < base;
    return base == 16 && (unsigned)((letter | 0x20) - 'a') < 6;
}

static Bytes text_of(const Lowering *lower, const Node *number) {
    return number->name ? text_bytes(number->name->text)
                        : context_text(lower->context, number->span);
}

static bool read_integer(Lowering *lower, const Node *node, Integer *number) {
    Bytes text = text_of(lower, node);
    int prefix = text.size > 1 && text.data[0] == '0' ? text.data[1] | 0x20 : 0;
    unsigned base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    Bytes digits = base == 10 ? text : (Bytes){text.data + 2, text.size - 2};
    size_t valid = 0;
    while (valid < digits.size && is_digit_of(digits.data[valid], base)) valid++;
    if (!valid || valid < digits.size) {
        error_at(lower->context, node->span, "this is not a number");
        help(lower->context, "numbers have no suffixes; a cast gives one a type: `(1 : long)`");
        return false;
    }
    if (base == 10 && prefix) {
        error_at(lower->context, node->span, "a decimal number has no leading zero");
        help(lower->context, "an octal one starts with `0o`");
        return false;
    }
    if (digits.size > INTEGER_BITS_LIMIT)
        return LOWER_ERROR(lower, node->span, "this number is too large for any type").kind;
    *number = integer_parse(lower->module->arena, digits, base);
    return true;
}

static Value typed_integer(Lowering *lower, Integer number, const Type *type, Span span) {
    if (type->kind == TYPE_FLOAT)
        return value_of_constant(constant_float(lower->module, type, real_from_integer(number)),
                                 span);
    if (integer_fits(number, type->bits, true) || integer_fits(number, type->bits, false))
        return value_of_constant(constant_integer(lower->module, type, number), span);
    error_at(lower->context, span, "%s does not fit in `%s`", integer_text(lower->scratch, number),
             describe(lower, type));
    return LOWER_HELP(lower,
                      "a literal takes the type expected of it; a cast to a wider type, of it "
                      "or of the other operand, makes room");
}

static Value evaluate_float(Lowering *lower, const Node *node, const Type *type) {
    Bytes text = text_of(lower, node);
    Real number;
    if (!real_parse(text_slice(lower->scratch, text.data, text.size), &number))
        return LOWER_ERROR(lower, node->span, "this is not a number");
    const Constant *constant = constant_float(lower->module, type, number);
    if (!__builtin_isfinite(constant->real))
        return LOWER_ERROR(lower, node->span, "this number does not fit in `%s`",
                           describe(lower, type));
    return value_of_constant(constant, node->span);
}

static Value evaluate_query(Lowering *lower, const Node *node, const Type *type) {
    Value operand = lower_expression(lower, node->first, NULL);
    if (operand.kind == VALUE_PLAIN || operand.kind == VALUE_PLACE) {
        error_at(lower->context, operand.span, "`%s` takes a type, but this is a value",
                 node->name->text);
        return LOWER_HELP(lower, "write `%s(typeof(value))`", node->name->text);
    }
    const Type *measured = as_type(lower, operand);
    if (measured && measured->kind == TYPE_REFERENCE) measured = measured->element;
    if (!measured || !require_size(lower, measured, operand.span)) return NO_VALUE;
    if (measured->is_scalable)
        return LOWER_ERROR(lower, operand.span, "the size of a scalable vector is not a constant");
    bool is_size = node->name->keyword == KEYWORD_SIZEOF;
    if (is_size && measured->size[VIEW_TARGET] != measured->size[VIEW_HOST])
        lower->body->measured = measured;
    uint64_t number = is_size ? measured->size[VIEW_TARGET] : measured->alignment[VIEW_TARGET];
    return typed_integer(lower, integer_of(number), type, node->span);
}

/* Bits enough that nothing in the literal wraps, short of huge shifts and products. */
static uint64_t exact_width(const Node *node) {
    enum { MARGIN = 256 };
    uint64_t width =
        MARGIN + (4 * (uint64_t)(node->span.end - node->span.start) / MARGIN * 2 * MARGIN);
    return width < INTEGER_BITS_LIMIT ? width : INTEGER_BITS_LIMIT;
}

static const Type *exact_type(Lowering *lower, const Node *node) {
    return type_integer(lower->types, exact_width(node), true);
}

static Value evaluate_binary(Lowering *lower, const Node *node, const Type *type) {
    Spine spine = spine_of(lower, node, true);
    /* Integers stay integers until they meet a float: 1 / 2 is 0 wherever it stands. */
    Value left = evaluate(lower, spine.leftmost,
                          type->kind == TYPE_FLOAT && !(spine.leftmost->flags & NODE_HAS_FLOAT)
                              ? exact_type(lower, node)
                              : type);
    for (size_t i = spine.count; i-- > 0;) {
        const Node *step = spine.steps[i];
        const Node *operand = step->second;
        bool is_exact = step->token >= TOKEN_SHIFT_LEFT || type->kind == TYPE_FLOAT;
        const Type *wanted = operand->flags & NODE_HAS_FLOAT ? type
                             : is_exact                      ? exact_type(lower, node)
                                                             : type;
        left =
            builtin_binary(lower, step->token, left, evaluate(lower, operand, wanted), step->span);
    }
    return convert_unchecked(lower, left, type);
}

static Value evaluate_by_kind(Lowering *lower, const Node *node, const Type *type) {
    Integer number;
    switch (node->kind) {
    case NODE_INTEGER:
        return read_integer(lower, node, &number) ? typed_integer(lower, number, type, node->span)
                                                  : NO_VALUE;
    case NODE_FLOAT: return evaluate_float(lower, node, type);
    case NODE_QUERY: return evaluate_query(lower, node, type);
    case NODE_GROUP: return evaluate(lower, node->first, type);
    case NODE_BINARY: return evaluate_binary(lower, node, type);
    default: break;
    }
    if (node->token == TOKEN_MINUS && node->first->kind == NODE_INTEGER)
        return read_integer(lower, node->first, &number)
                   ? typed_integer(lower, integer_negated(number), type, node->span)
                   : NO_VALUE;
    bool stays_integer = type->kind == TYPE_FLOAT && !(node->flags & NODE_HAS_FLOAT);
    Value operand = evaluate(lower, node->first, stays_integer ? exact_type(lower, node) : type);
    return convert_unchecked(lower, builtin_prefix(lower, node->token, operand, node->span), type);
}

static Value evaluate(Lowering *lower, const Node *node, const Type *type) {
    if (!descend(lower, node->span)) return NO_VALUE;
    Value value = evaluate_by_kind(lower, node, type);
    lower->depth--;
    return value;
}

static bool is_zero(const Lowering *lower, const Node *node) {
    node = node_ungrouped(node);
    Bytes text = node->kind == NODE_INTEGER ? text_of(lower, node) : (Bytes){0};
    return text.size == 1 && *text.data == '0';
}

static const Type *default_type(Lowering *lower, const Node *node) {
    if (node->flags & NODE_HAS_FLOAT) return lower->types->float64;
    return node->flags & NODE_HAS_SIZE ? lower->types->size : lower->types->integer;
}

/* A hexadecimal number alone is a pattern of bits, which may well have its top one set. */
static void warn_if_wrapped(Lowering *lower, const Node *node, Value value) {
    Bytes text = node->kind == NODE_INTEGER ? text_of(lower, node) : (Bytes){0};
    if (!is_known(value) || value.type != lower->types->integer ||
        (text.size && (text.size < 10 || *text.data == '0')))
        return;
    Value exact = lower_exact_literal(lower, node, NULL);
    if (!is_known(exact) || !integer_compare(exact.constant->integer, value.constant->integer))
        return;
    warning_at(lower->context, node->span, "this is %s, but as an `int` it comes to %s",
               integer_text(lower->scratch, exact.constant->integer),
               integer_text(lower->scratch, value.constant->integer));
    help(lower->context, "a cast gives it room: `(... : int(64))`");
}

Value lower_literal(Lowering *lower, const Node *node, const Type *hint) {
    if (hint && hint->kind == TYPE_REFERENCE) hint = hint->element;
    if (hint && !type_is_number(hint) && hint->is_complete && is_zero(lower, node))
        return value_of_constant(constant_zero(lower->module, hint), node->span);
    if (hint) hint = type_lane(hint);
    bool takes_hint = hint && (hint->kind == TYPE_FLOAT ||
                               (hint->kind == TYPE_INTEGER && !(node->flags & NODE_HAS_FLOAT)));
    Value value = evaluate(lower, node, takes_hint ? hint : default_type(lower, node));
    if (!takes_hint) warn_if_wrapped(lower, node, value);
    value.span = node->span;
    return value;
}

Value lower_exact_literal(Lowering *lower, const Node *node, const Type *hint) {
    if ((node->flags & NODE_HAS_FLOAT) || (hint && !type_is_number(hint)))
        return lower_literal(lower, node, hint);
    return lower_literal(lower, node, exact_type(lower, node));
}

Value lower_literal_to_cast(Lowering *lower, const Node *node, const Type *type) {
    const Type *lane = type->kind == TYPE_POINTER ? lower->types->size : type_lane(type);
    bool may_not_fit = lane->kind == TYPE_INTEGER && lane->bits < exact_width(node) &&
                       !(node->flags & NODE_HAS_FLOAT);
    if (!may_not_fit) return lower_literal(lower, node, lane);
    return convert_unchecked(lower, lower_exact_literal(lower, node, NULL), lane);
}

const Type *literal_natural_type(Lowering *lower, const Node *node) {
    const Type *type = default_type(lower, node);
    Value exact = type == lower->types->integer ? lower_exact_literal(lower, node, NULL) : NO_VALUE;
    if (!is_known(exact) || integer_fits(exact.constant->integer, type->bits, true)) return type;
    return type_integer(lower->types, 64, integer_fits(exact.constant->integer, 64, true));
}

Value lower_string(Lowering *lower, const Node *node) {
    Bytes text = quoted_read(lower->context, lower->module->arena, node->span);
    return value_of_constant(constant_string(lower->module, text), node->span);
}

Value lower_character(Lowering *lower, const Node *node) {
    Bytes text = quoted_read(lower->context, lower->scratch, node->span);
    ucs4_t code = (unsigned char)*text.data; /* one byte, as \xHH gives, is that number */
    if (text.size != 1 && (!text.size || u8_mbtoucr(&code, (const uint8_t *)text.data, text.size) !=
                                             (int)text.size)) {
        error_at(lower->context, node->span, "single quotes hold exactly one character");
        return LOWER_HELP(lower, "a string has double quotes");
    }
    Value value = value_of_number(lower, type_integer(lower->types, 32, false), code, node->span);
    value.flags = VALUE_NARROWS;
    return value;
}
