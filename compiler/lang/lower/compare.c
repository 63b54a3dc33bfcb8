#include "compiler/lang/lower/compare.h"

#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/value.h"

const Type *common_type(Lowering *lower, Value left, Value right) {
    const Type *first = left.type;
    const Type *second = right.type;
    if (first->kind == TYPE_VECTOR) return can_convert(lower, right, first) ? first : NULL;
    if (second->kind == TYPE_VECTOR) return can_convert(lower, left, second) ? second : NULL;
    if (!type_is_number(first) || !type_is_number(second)) return NULL;
    if (first->kind != second->kind) return first->kind == TYPE_FLOAT ? first : second;
    if (first->bits != second->bits) return first->bits > second->bits ? first : second;
    return first->is_signed ? second : first;
}

static Value compare_as(Lowering *lower, MirOperation operation, Value left, Value right,
                        const Type *type, Span span) {
    left = convert_unchecked(lower, left, type);
    return operate(lower, operation, left, convert_unchecked(lower, right, type), span);
}

static bool holds_when_left_is(MirOperation operation, bool is_less) {
    if (operation == MIR_EQUAL || operation == MIR_NOT_EQUAL) return operation == MIR_NOT_EQUAL;
    return (operation == MIR_LESS || operation == MIR_LESS_EQUAL) == is_less;
}

/* One of the two is constant. Out of the other's range, it settles the matter. */
static Value compare_with_constant(Lowering *lower, MirOperation operation, Value left, Value right,
                                   Span span) {
    const Type *type = right.constant ? left.type : right.type;
    Integer number = (right.constant ? right : left).constant->integer;
    if (integer_fits(number, type->bits, type->is_signed))
        return compare_as(lower, operation, left, right, type, span);
    bool left_is_less = (number.size > 0) == (right.constant != NULL);
    return value_of_number(lower, lower->types->boolean,
                           holds_when_left_is(operation, left_is_less), span);
}

static Value compare_integers(Lowering *lower, MirOperation operation, Value left, Value right,
                              Span span) {
    if (left.constant || right.constant)
        return compare_with_constant(lower, operation, left, right, span);
    const Type *type = common_type(lower, left, right);
    Value as_common = compare_as(lower, operation, left, right, type, span);
    if (type->is_signed || left.type->is_signed == right.type->is_signed) return as_common;
    /* That was right unless the signed one is negative, and then it is the lesser. */
    Value with_sign = left.type->is_signed ? left : right;
    Value zero = value_of_number(lower, with_sign.type, 0, span);
    bool holds_if_negative = holds_when_left_is(operation, left.type->is_signed);
    Value sign =
        operate(lower, holds_if_negative ? MIR_LESS : MIR_GREATER_EQUAL, with_sign, zero, span);
    return operate(lower, holds_if_negative ? MIR_OR : MIR_AND, sign, as_common, span);
}

static uint32_t precision_of(const Type *type) {
    return type->bits == 16 ? 11 : type->bits == 32 ? 24 : type->bits == 64 ? 53 : 113;
}

static Value both(Lowering *lower, Value left, Value right, Span span) {
    return operate(lower, MIR_AND, left, right, span);
}

/* Rounding the integer keeps their order, unless it makes them equal. Then the float is an
 * infinity, or a whole number that a slightly wider integer holds. */
static Value compare_large(Lowering *lower, MirOperation operation, Value integer, Value real,
                           Span span) {
    Value zero = value_of_constant(constant_zero(lower->module, real.type), span);
    Value by_sign = operate(lower, operation, zero, real, span);
    if (real.constant && !__builtin_isfinite(real.constant->real)) return by_sign;
    Value rounded = convert_unchecked(lower, integer, real.type);
    Value is_tie = operate(lower, MIR_EQUAL, rounded, real, span);
    Value is_finite =
        operate(lower, MIR_EQUAL, operate(lower, MIR_SUBTRACT, real, real, span), zero, span);
    uint32_t bits =
        integer.type->bits < INTEGER_BITS_LIMIT - 2 ? integer.type->bits + 2 : INTEGER_BITS_LIMIT;
    Value as_integers =
        compare_as(lower, operation, integer, real, type_integer(lower->types, bits, true), span);
    Value in_tie = operate(
        lower, MIR_OR, both(lower, is_finite, as_integers, span),
        both(lower, builtin_prefix(lower, TOKEN_NOT, is_finite, span), by_sign, span), span);
    Value otherwise = both(lower, builtin_prefix(lower, TOKEN_NOT, is_tie, span),
                           operate(lower, operation, rounded, real, span), span);
    return operate(lower, MIR_OR, both(lower, is_tie, in_tie, span), otherwise, span);
}

static MirOperation mirrored(MirOperation operation) {
    return operation < MIR_LESS      ? operation
           : operation < MIR_GREATER ? operation + 2
                                     : operation - 2;
}

/* In a float that holds the integer exactly, if there is one. */
static Value compare_mixed(Lowering *lower, MirOperation operation, Value left, Value right,
                           Span span) {
    bool is_left = left.type->kind == TYPE_INTEGER;
    Value integer = is_left ? left : right;
    const Type *type = is_left ? right.type : left.type;
    uint32_t bits = integer.constant ? integer_bits(integer.constant->integer) : integer.type->bits;
    if (bits > precision_of(type) && type->bits < 64) type = lower->types->float64;
    if (bits <= precision_of(type)) return compare_as(lower, operation, left, right, type, span);
    if (bits > 64)
        return compare_large(lower, is_left ? operation : mirrored(operation), integer,
                             is_left ? right : left, span);

    /* The high half is exact as a float, and so is the float less that, wherever the low half
     * matters. */
    integer = convert_unchecked(lower, integer,
                                type_integer(lower->types, 64,
                                             integer.constant ? integer.constant->integer.size < 0
                                                              : integer.type->is_signed));
    Value low = operate(lower, MIR_AND, integer,
                        value_of_number(lower, integer.type, UINT32_MAX, span), span);
    Value high = convert_unchecked(lower, operate(lower, MIR_XOR, integer, low, span), type);
    Value rest = operate(lower, MIR_SUBTRACT,
                         convert_unchecked(lower, is_left ? right : left, type), high, span);
    return compare_as(lower, operation, is_left ? low : rest, is_left ? rest : low, type, span);
}

static bool pointers_compare(const Type *left, const Type *right) {
    return left->address_space == right->address_space &&
           (left->element == right->element || left->element->kind == TYPE_VOID ||
            right->element->kind == TYPE_VOID);
}

bool compare(Lowering *lower, MirOperation operation, Value left, Value right, Span span,
             Value *result) {
    if (left.type->kind == TYPE_POINTER && right.type->kind == TYPE_POINTER) {
        if (!pointers_compare(left.type, right.type)) return false;
        *result = operate(lower, operation, left, readdress(lower, right, left.type), span);
        return true;
    }
    const Type *type = common_type(lower, left, right);
    if (!type) return false;
    if (type->kind == TYPE_INTEGER) *result = compare_integers(lower, operation, left, right, span);
    else if (type->kind == TYPE_FLOAT && left.type->kind != right.type->kind)
        *result = compare_mixed(lower, operation, left, right, span);
    else *result = compare_as(lower, operation, left, right, type, span);
    return true;
}
