#include "compiler/lang/lower/convert.h"

#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/half.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/lower/wide.h"

static bool has_names(const Type *tuple) {
    return tuple->field_names.count;
}

/* A nameless tuple converts to one with names. */
static bool is_tuple_for(const Type *from, const Type *to) {
    if (from->kind != TYPE_STRUCT || to->kind != TYPE_STRUCT || from->name || to->name ||
        has_names(from) || from->field_count != to->field_count || from->is_union != to->is_union ||
        from->is_packed != to->is_packed)
        return false;
    for (uint32_t i = 0; i < from->field_count; i++)
        if (from->fields[i].type != to->fields[i].type) return false;
    return true;
}

static bool keeps_qualifiers(unsigned from, const Type *to) {
    return !(from & ~(unsigned)to->qualifiers);
}

static bool converts_to_pointer(Value value, const Type *to) {
    const Type *from = type_of(value);
    /* The pointer or reference that says how what is pointed to may be used. */
    const Type *address = from->kind == TYPE_POINTER  ? from
                          : value.kind == VALUE_PLACE ? value.type
                                                      : NULL;
    const Type *element = from->kind == TYPE_FUNCTION ? from : from->element;
    if (from->kind != TYPE_POINTER && from->kind != TYPE_ARRAY && from->kind != TYPE_FUNCTION)
        return false;
    /* C's NULL. */
    if (from->element && from->element->kind == TYPE_VOID && is_known(value) &&
        constant_is_zero(value.constant))
        return true;
    return (to->element == element || to->element->kind == TYPE_VOID) &&
           keeps_qualifiers(address ? address->qualifiers : QUALIFIER_CONST, to) &&
           to->address_space == (address ? address->address_space : 0);
}

static bool widens(Value value, const Type *from, const Type *to) {
    if (!type_is_number(from) || !type_is_number(to)) return false;
    if (from->kind != to->kind) return to->kind == TYPE_FLOAT;
    return from->bits <= to->bits ||
           ((value.flags & VALUE_NARROWS) &&
            integer_fits(value.constant->integer, to->bits, to->is_signed));
}

static bool binds_directly(Value value, const Type *reference) {
    return value.kind == VALUE_PLACE && type_of(value) == reference->element &&
           keeps_qualifiers(value.type->qualifiers, reference) &&
           value.type->address_space == reference->address_space &&
           !(value.flags & VALUE_IS_UNALIGNED);
}

static bool is_string(Value value) {
    return is_known(value) && value.constant->kind == CONSTANT_BYTES;
}

bool can_convert(Lowering *lower, Value value, const Type *type) {
    const Type *from = type_of(value);
    if (from == type) return true;
    switch (type->kind) {
    case TYPE_REFERENCE:
        if (binds_directly(value, type)) return true;
        /* A write to a copy of something with a name would be lost. */
        if (!(type->qualifiers & QUALIFIER_CONST) &&
            (value.kind == VALUE_PLACE || (value.flags & VALUE_IS_NAMED)))
            return false;
        return !type->address_space && type->element->is_complete &&
               can_convert(lower, value, type->element);
    case TYPE_POINTER: return converts_to_pointer(value, type);
    case TYPE_VECTOR: return widens(value, from, type->element);
    case TYPE_ARRAY:
        return is_string(value) && from->element == type->element && type->is_complete &&
               from->length <= type->length;
    case TYPE_STRUCT: return is_tuple_for(from, type);
    default: return widens(value, from, type);
    }
}

static Value refuse_borrow(Lowering *lower, Value value, const Type *type) {
    bool is_place = value.kind == VALUE_PLACE;
    if (is_place && (value.flags & VALUE_IS_UNALIGNED))
        return LOWER_ERROR(lower, value.span,
                           "a field of a packed struct may be unaligned, so `%s` "
                           "cannot refer to it",
                           describe(lower, type));
    if (is_place && !is_read_only(value))
        return LOWER_ERROR(lower, value.span, "expected `%s`, but this is `%s`",
                           describe(lower, type), describe(lower, value.type));
    error_at(lower->context, value.span, "`%s` could change this, which is immutable",
             describe(lower, type));
    return LOWER_HELP(lower, "take `&const` instead, or make a variable: `name: &T := value;`");
}

static Value refuse(Lowering *lower, Value value, const Type *type) {
    const Type *from = type_of(value);
    if (type->kind == TYPE_REFERENCE && from == type->element &&
        require_size(lower, from, value.span))
        return refuse_borrow(lower, value, type);
    const char *wanted = describe(lower, type);
    error_at(lower->context, value.span, "expected `%s`, but this is `%s%s`", wanted,
             from->kind == TYPE_ARRAY && (value.kind == VALUE_PLAIN || is_read_only(value)) &&
                     type->kind == TYPE_POINTER
                 ? "const "
                 : "",
             describe(lower, from));
    if (type_is_number(from) && type_is_number(type))
        help(lower->context, "narrowing needs a cast: `(value : %s)`", wanted);
    else if (from->kind == TYPE_POINTER && type->kind == TYPE_POINTER)
        help(lower->context, "if that is meant, cast it: `(value : %s)`", wanted);
    else if (from->kind == TYPE_POINTER && type->element == from->element &&
             type->kind == TYPE_REFERENCE)
        help(lower->context, "`*pointer` is the place that it points to");
    else if (type->kind == TYPE_POINTER && type->element == from)
        help(lower->context, "`&value` gives a pointer to it");
    return NO_VALUE;
}

static Value retype_aggregate(Lowering *lower, Value value, const Type *type) {
    if (is_known(value))
        return value_of_constant(constant_retyped(lower->module, type, value.constant), value.span);
    if (value.kind == VALUE_PLACE)
        return readdress(lower, value, reference_like(lower, value, type));
    Value address =
        emit(lower, value.span, MIR_CONVERT, type_reference(lower->types, type, 0), value.id, 0);
    return value_of_id(address.id, type, value.span);
}

Value convert(Lowering *lower, Value value, const Type *type) {
    value = as_operand(lower, value);
    if (!value.kind) return value;
    if (type->kind == TYPE_STRUCT && !require_size(lower, type, value.span)) return NO_VALUE;
    if (!can_convert(lower, value, type)) return refuse(lower, value, type);
    if (type->kind == TYPE_REFERENCE) {
        if (!binds_directly(value, type))
            value = place_of(lower, load(lower, convert(lower, value, type->element)),
                             type->qualifiers);
        return readdress(lower, value, type);
    }
    if (type->kind == TYPE_POINTER) return readdress(lower, decay(lower, value), type);
    if (type->kind != TYPE_FUNCTION && !require_size(lower, type, value.span)) return NO_VALUE;
    if (type_of(value) == type)
        return type_lives_in_memory(type) || type->kind == TYPE_FUNCTION ? value
                                                                         : load(lower, value);
    if (type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY)
        return retype_aggregate(lower, value, type);
    return convert_unchecked(lower, load(lower, value), type);
}

Value convert_argument(Lowering *lower, Value value, const Type *type) {
    if (is_string(value) && type == type_pointer(lower->types, lower->types->character, 0))
        return readdress(lower, decay(lower, value), type);
    return convert(lower, value, type);
}

bool require_arithmetic(Lowering *lower, const Type *type, Span span) {
    const Machine *machine = &lower->types->machines[VIEW_TARGET];
    bool is_missing = type->kind == TYPE_VECTOR
                          ? is_emulated_half(lower, type->element)
                          : type->kind == TYPE_FLOAT && type->bits == 128 && !machine->has_float128;
    if (!is_missing) return true;
    error_at(lower->context, span, "%s has no `%s` arithmetic", machine->target->name,
             describe(lower, type));
    return false;
}

Value convert_unchecked(Lowering *lower, Value value, const Type *type) {
    if (!value.kind || value.type == type) return value;
    if (type->kind == TYPE_VECTOR && value.type->kind != TYPE_VECTOR)
        value = convert_unchecked(lower, value, type->element);
    if (!value.kind) return value;
    const Constant *known =
        value.constant ? constant_convert(lower->module, type, value.constant) : NULL;
    if (known) return value_of_constant(known, value.span);
    if (!require_arithmetic(lower, type, value.span) ||
        !require_arithmetic(lower, value.type, value.span))
        return NO_VALUE;
    if (wide_converts(value.type, type)) return wide_convert(lower, value, type);
    if (type->kind != TYPE_VECTOR &&
        (is_emulated_half(lower, type) || is_emulated_half(lower, value.type)))
        return half_convert(lower, value, type);
    return emit(lower, value.span, MIR_CONVERT, type, id_of(lower, value), 0);
}

static Value float_bound(Lowering *lower, const Type *type, Real bound, Span span) {
    Value lane = value_of_constant(constant_float(lower->module, type_lane(type), bound), span);
    return convert_unchecked(lower, lane, type);
}

/* A float converts if it lies strictly between the integer's least value less one, and its greatest
 * value plus one. A NaN fails both comparisons. */
static bool check_float_range(Lowering *lower, Value value, const Type *integer) {
    enum { PAST_ANY_FLOAT = 20000 };
    if (!wants_check(lower, value)) return true;
    Span span = value.span;
    uint32_t bits = integer->bits - integer->is_signed;
    Real top = real_from_integer(
        integer_operate(lower->scratch, INTEGER_SHIFT_LEFT, integer_of(1),
                        integer_of(bits < PAST_ANY_FLOAT ? bits : PAST_ANY_FLOAT)));
    Real least = integer->is_signed ? -top : 0;
    Real below = real_round(least - 1, type_lane(value.type)->bits);
    /* Rounding may leave no float between the two. */
    bool is_inclusive = below == least && __builtin_isfinite(below);
    Value above = operate(lower, is_inclusive ? MIR_GREATER_EQUAL : MIR_GREATER, value,
                          float_bound(lower, value.type, below, span), span);
    Value under = operate(lower, MIR_LESS, value, float_bound(lower, value.type, top, span), span);
    return check(lower, operate(lower, MIR_AND, above, under, span), FAULT_FLOAT_RANGE, span);
}

static bool casts_as_numbers(const Type *from, const Type *to) {
    if (from->kind != TYPE_VECTOR) return type_is_number(from) && type_is_number(type_lane(to));
    return to->kind == TYPE_VECTOR && from->length == to->length &&
           from->is_scalable == to->is_scalable;
}

Value cast(Lowering *lower, Value value, const Type *type, Span span) {
    if (type->kind == TYPE_VOID && value.kind) return value_of_id(0, type, span);
    value = as_operand(lower, value);
    if (!value.kind) return value;
    value.span = span;
    if (type->kind == TYPE_REFERENCE) return convert(lower, value, type);
    if (can_convert(lower, value, type)) return load(lower, convert(lower, value, type));
    const Type *written = type_of(value);
    value = decay(lower, value);
    if (!value.kind || !require_size(lower, type, span)) return NO_VALUE;
    const Type *from = value.type;
    if (casts_as_numbers(from, type)) {
        bool can_fail =
            type_lane(from)->kind == TYPE_FLOAT && type_lane(type)->kind == TYPE_INTEGER;
        if (can_fail && !check_float_range(lower, value, type_lane(type)))
            return lower->body->unevaluated
                       ? value_of_constant(constant_zero(lower->module, type), span)
                       : NO_VALUE;
        return convert_unchecked(lower, value, type);
    }
    if (from->kind == TYPE_POINTER && type->kind == TYPE_POINTER)
        return readdress(lower, value, type);
    const Type *other = from->kind == TYPE_POINTER   ? type
                        : type->kind == TYPE_POINTER ? from
                                                     : NULL;
    if (other && other->kind == TYPE_INTEGER && other->bits > 1 && !type_is_wide(other))
        return convert_unchecked(lower, value, type);
    error_at(lower->context, span, "there is no cast from `%s` to `%s`", describe(lower, written),
             describe(lower, type));
    return type == lower->types->boolean ? LOWER_HELP(lower, "compare it with 0") : NO_VALUE;
}

Value promote_variadic(Lowering *lower, Value value) {
    if (value.kind == VALUE_TYPE)
        return LOWER_ERROR(lower, value.span, "this is a type, not a value");
    value = decay(lower, value);
    if (!value.kind) return value;
    if (value.type->is_scalable)
        return LOWER_ERROR(lower, value.span, "a scalable vector cannot be a variadic argument");
    return convert_unchecked(lower, value, promoted_type(lower, value.type));
}

const Type *promoted_type(Lowering *lower, const Type *type) {
    if (type->kind == TYPE_FLOAT && type->bits < 64) return lower->types->float64;
    return type->kind == TYPE_INTEGER && type->bits < 32 ? lower->types->integer : type;
}

Value to_condition(Lowering *lower, Value value) {
    if (value.kind == VALUE_TYPE)
        return LOWER_ERROR(lower, value.span, "this is a type, not a value");
    value = load(lower, value);
    if (!value.kind || value.type == lower->types->boolean) return value;
    if (!type_is_number(value.type) && value.type->kind != TYPE_POINTER)
        return LOWER_ERROR(lower, value.span,
                           "a condition is a number or a pointer, but this is `%s`",
                           describe(lower, value.type));
    Value zero = value_of_constant(constant_zero(lower->module, value.type), value.span);
    return operate(lower, MIR_NOT_EQUAL, value, zero, value.span);
}
