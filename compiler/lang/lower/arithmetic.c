#include "compiler/lang/lower/arithmetic.h"

#include "compiler/lang/lower/compare.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/half.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/lower/wide.h"

Value operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span) {
    if (!left.kind || !right.kind) return NO_VALUE;
    const Constant *known =
        left.constant && right.constant
            ? constant_operate(lower->module, operation, left.constant, right.constant)
            : NULL;
    if (known) return value_of_constant(known, span);
    const Type *type = left.type;
    if (type_is_wide(type)) return wide_operate(lower, operation, left, right, span);
    if (is_emulated_half(lower, type)) return half_operate(lower, operation, left, right, span);
    if (!require_arithmetic(lower, type, span)) return NO_VALUE;
    if (operation >= MIR_EQUAL)
        type = type->kind == TYPE_VECTOR ? type_vector(lower->types, lower->types->boolean,
                                                       type->length, type->is_scalable)
                                         : lower->types->boolean;
    MirValue first = id_of(lower, left);
    return emit(lower, span, operation, type, first, id_of(lower, right));
}

bool check(Lowering *lower, Value holds, Fault fault, Span span) {
    if (!holds.kind) return false;
    if (!holds.constant) {
        if (lower->settings->has_runtime_checks)
            emit(lower, span, MIR_CHECK, NULL, holds.id, fault);
        return true;
    }
    if (!constant_is_zero(holds.constant)) return true;
    if (!lower->body->unevaluated) error_at(lower->context, span, "%s", mir_fault_text(fault));
    return false;
}

static const Type *with_lanes(Lowering *lower, const Type *lane, const Type *shape) {
    if (shape->kind != TYPE_VECTOR) return lane;
    return type_vector(lower->types, lane, shape->length, shape->is_scalable);
}

static Value number_like(Lowering *lower, const Type *type, Integer number, Span span) {
    const Constant *lane = constant_integer(lower->module, type_lane(type), number);
    return convert_unchecked(lower, value_of_constant(lane, span), type);
}

bool check_below(Lowering *lower, Value value, uint64_t limit, Fault fault, Span span) {
    if (value.constant && value.type->kind == TYPE_INTEGER) {
        Integer number = value.constant->integer;
        if (integer_is_word(number) && number.word < limit) return true;
        if (!lower->body->unevaluated)
            error_at(lower->context, span, "%s: %s is not from 0 to %lld", mir_fault_text(fault),
                     integer_text(lower->scratch, number), (long long)limit - 1);
        return false;
    }
    const Type *lane = type_lane(value.type);
    bool always_holds = !lane->is_signed && !integer_fits(integer_of(limit), lane->bits, false);
    if (always_holds || !lower->settings->has_runtime_checks) return true;
    /* In an unsigned type with room for twice the limit, a negative number is above it. */
    uint32_t bits = integer_fits(integer_of(limit), lane->bits, lane->is_signed) ? lane->bits : 64;
    const Type *type = with_lanes(lower, type_integer(lower->types, bits, false), value.type);
    if (!type) return LOWER_ERROR(lower, span, "%s", lower->types->refusal).kind;
    Value holds = operate(lower, MIR_LESS, convert_unchecked(lower, value, type),
                          number_like(lower, type, integer_of(limit), span), span);
    return check(lower, holds, fault, span);
}

static bool check_division(Lowering *lower, Value left, Value right, Span span) {
    if (!wants_check(lower, right)) return true;
    const Type *type = left.type;
    Value is_not_zero =
        operate(lower, MIR_NOT_EQUAL, right, number_like(lower, type, integer_of(0), span), span);
    if (!check(lower, is_not_zero, FAULT_ZERO_DIVISOR, span)) return false;
    const Type *lane = type_lane(type);
    if (!lane->is_signed) return true;
    Value minus_one = number_like(lower, type, integer_negated(integer_of(1)), span);
    Value is_safe = operate(lower, MIR_NOT_EQUAL, right, minus_one, span);
    if (is_known(is_safe) && !constant_is_zero(is_safe.constant)) return true;
    Value least = operate(lower, MIR_SHIFT_LEFT, minus_one,
                          number_like(lower, type, integer_of(lane->bits - 1), span), span);
    Value is_not_least = operate(lower, MIR_NOT_EQUAL, left, least, span);
    return check(lower, operate(lower, MIR_OR, is_safe, is_not_least, span), FAULT_DIVISION, span);
}

/* What a failed check leaves: where only the type matters, that was no error. */
static Value faulted(Lowering *lower, const Type *type, Span span) {
    return lower->body->unevaluated ? value_of_constant(constant_zero(lower->module, type), span)
                                    : NO_VALUE;
}

static Value refuse(Lowering *lower, TokenKind token, Value left, Value right, Span span) {
    error_at(lower->context, span, "`%s` does not apply to `%s` and `%s`", token_kind_text(token),
             describe(lower, left.type), describe(lower, right.type));
    if (left.type->kind == TYPE_STRUCT)
        help(lower->context, "a function named `(_%s_)` would give it a meaning",
             token_kind_text(token));
    else if (token == TOKEN_PERCENT && left.type->kind == TYPE_FLOAT)
        help(lower->context, "C's fmod gives the remainder of floats");
    return NO_VALUE;
}

static Value shift(Lowering *lower, TokenKind token, Value left, Value right, Span span) {
    const Type *lane = type_lane(left.type);
    if (lane->kind != TYPE_INTEGER || type_lane(right.type)->kind != TYPE_INTEGER ||
        (right.type->kind == TYPE_VECTOR && right.type != left.type))
        return refuse(lower, token, left, right, span);
    if (!check_below(lower, right, lane->bits, FAULT_SHIFT, span))
        return faulted(lower, left.type, span);
    return operate(lower, token == TOKEN_SHIFT_LEFT ? MIR_SHIFT_LEFT : MIR_SHIFT_RIGHT, left,
                   convert_unchecked(lower, right, left.type), span);
}

static bool require_step(Lowering *lower, Value pointer, Span span) {
    const Type *element = pointer.type->element;
    if (element->is_complete) return true;
    error_at(lower->context, span, "`%s` has no size, so a pointer to it has no arithmetic",
             describe(lower, element));
    help(lower->context, "to count in bytes, cast it to `*uint(8)`");
    return false;
}

Value pointer_offset(Lowering *lower, Value pointer, Value count, Span span) {
    if (!require_step(lower, pointer, span)) return NO_VALUE;
    if (count.type->bits > 64)
        count = convert_unchecked(lower, count, type_integer(lower->types, 64, true));
    if (!count.kind) return count;
    const Constant *known = NULL;
    if (pointer.constant && count.constant) {
        int64_t steps;
        integer_to_bytes(count.constant->integer, &steps, sizeof steps);
        known = constant_element_address(lower->module, pointer.type, pointer.constant, steps);
    }
    if (known) return value_of_constant(known, span);
    MirValue base = id_of(lower, pointer);
    return emit(lower, span, MIR_OFFSET, pointer.type, base, id_of(lower, count));
}

static Value pointer_arithmetic(Lowering *lower, TokenKind token, Value left, Value right,
                                Span span) {
    if (token == TOKEN_PLUS && left.type->kind == TYPE_INTEGER)
        return pointer_offset(lower, right, left, span);
    if (token == TOKEN_PLUS && right.type->kind == TYPE_INTEGER)
        return pointer_offset(lower, left, right, span);
    if (token == TOKEN_MINUS && right.type->kind == TYPE_INTEGER) {
        Value count = convert_unchecked(lower, right, type_integer(lower->types, 64, true));
        count = builtin_prefix(lower, TOKEN_MINUS, count, span);
        return count.kind ? pointer_offset(lower, left, count, span) : count;
    }
    if (token != TOKEN_MINUS || left.type->kind != right.type->kind ||
        left.type->element != right.type->element)
        return refuse(lower, token, left, right, span);
    if (!require_step(lower, left, span)) return NO_VALUE;
    if (!left.type->element->size[VIEW_TARGET])
        return LOWER_ERROR(lower, span, "`%s` takes no room, so there is no distance between two",
                           describe(lower, left.type->element));
    MirValue first = id_of(lower, left);
    return emit(lower, span, MIR_DISTANCE, lower->types->offset, first, id_of(lower, right));
}

Value builtin_binary(Lowering *lower, TokenKind token, Value left, Value right, Span span) {
    if (!left.kind || !right.kind) return NO_VALUE;
    if (token >= TOKEN_EQUAL) {
        Value result;
        return compare(lower, MIR_EQUAL + (token - TOKEN_EQUAL), left, right, span, &result)
                   ? result
                   : refuse(lower, token, left, right, span);
    }
    if (token >= TOKEN_SHIFT_LEFT) return shift(lower, token, left, right, span);
    if (left.type->kind == TYPE_POINTER || right.type->kind == TYPE_POINTER)
        return pointer_arithmetic(lower, token, left, right, span);
    MirOperation operation = MIR_ADD + (token - TOKEN_PLUS);
    const Type *type = common_type(lower, left, right);
    bool is_float = type && type_lane(type)->kind == TYPE_FLOAT;
    if (!type || (is_float && operation > MIR_DIVIDE))
        return refuse(lower, token, left, right, span);
    if (type == lower->types->boolean && operation <= MIR_SUBTRACT) {
        warning_at(lower->context, span, "`%s` of two `bool`s has one bit, so it is `^`",
                   token_kind_text(token));
        help(lower->context, "cast one of them: `(... : int)`");
    }
    left = convert_unchecked(lower, left, type);
    right = convert_unchecked(lower, right, type);
    if (!left.kind || !right.kind) return NO_VALUE;
    bool divides = !is_float && (operation == MIR_DIVIDE || operation == MIR_REMAINDER);
    if (divides && !check_division(lower, left, right, span)) return faulted(lower, type, span);
    return operate(lower, operation, left, right, span);
}

Value builtin_prefix(Lowering *lower, TokenKind token, Value operand, Span span) {
    if (token == TOKEN_NOT) operand = to_condition(lower, operand);
    if (!operand.kind) return operand;
    const Type *type = operand.type;
    bool is_float = type_lane(type)->kind == TYPE_FLOAT;
    if (!type_is_number(type_lane(type)) || (is_float && token == TOKEN_TILDE))
        return LOWER_ERROR(lower, span, "`%s` does not apply to `%s`", token_kind_text(token),
                           describe(lower, type));
    if (token == TOKEN_PLUS)
        return (Value){VALUE_PLAIN, 0, operand.id, type, {operand.constant}, span};
    if (token != TOKEN_MINUS)
        return operate(lower, MIR_XOR, operand,
                       number_like(lower, type, integer_negated(integer_of(1)), span), span);
    if (!is_float)
        return operate(lower, MIR_SUBTRACT, number_like(lower, type, integer_of(0), span), operand,
                       span);
    if (operand.constant && type->kind == TYPE_FLOAT)
        return value_of_constant(constant_float(lower->module, type, -operand.constant->real),
                                 span);
    if (is_emulated_half(lower, type))
        return operate(lower, MIR_SUBTRACT,
                       value_of_constant(constant_float(lower->module, type, -0.0), span), operand,
                       span);
    if (!require_arithmetic(lower, type, span)) return NO_VALUE;
    return emit(lower, span, MIR_NEGATE, type, id_of(lower, operand), 0);
}
