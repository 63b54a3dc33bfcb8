#include "compiler/lang/lower/wide.h"

#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/value.h"

#define CALL(name, ...) \
    call_library_function(lower, "runtime/wide.lang", (name), (Value[]){__VA_ARGS__}, \
                          COUNT_OF(((Value[]){__VA_ARGS__})), span)

static Value words_of(Lowering *lower, Value value) {
    const Type *words = type_pointer(lower->types, type_integer(lower->types, 32, false), 0);
    return emit(lower, value.span, MIR_CONVERT, words, id_of(lower, value), 0);
}

/* The width, negated if the type is signed. */
static Value shape_of(Lowering *lower, const Type *type, Span span) {
    Integer bits = integer_of(type->bits);
    return value_of_constant(constant_integer(lower->module, lower->types->integer,
                                              type->is_signed ? integer_negated(bits) : bits),
                             span);
}

static Value result_new(Lowering *lower, const Type *type, Span span) {
    return value_of_id(place_new(lower, type, span).id, type, span);
}

static Value wide_divide(Lowering *lower, MirOperation operation, Value left, Value right,
                         Span span) {
    Value quotient = result_new(lower, left.type, span);
    Value remainder = result_new(lower, left.type, span);
    Value divisor = result_new(lower, left.type, span);
    Value done = CALL("divide", words_of(lower, quotient), words_of(lower, remainder),
                      words_of(lower, divisor), words_of(lower, left), words_of(lower, right),
                      shape_of(lower, left.type, span));
    return !done.kind ? done : operation == MIR_DIVIDE ? quotient : remainder;
}

Value wide_operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span) {
    static const char *const names[] = {"add", "subtract", "multiply", NULL,         NULL,
                                        "and", "or",       "xor",      "shift_left", "shift_right"};
    Value shape = shape_of(lower, left.type, span);
    if (operation >= MIR_EQUAL) {
        Value order = CALL("compare", words_of(lower, left), words_of(lower, right), shape);
        return operate(lower, operation, order,
                       value_of_number(lower, lower->types->integer, 0, span), span);
    }
    if (!names[operation]) return wide_divide(lower, operation, left, right, span);
    Value result = result_new(lower, left.type, span);
    return CALL(names[operation], words_of(lower, result), words_of(lower, left),
                words_of(lower, right), shape)
                   .kind
               ? result
               : NO_VALUE;
}

bool wide_converts(const Type *from, const Type *to) {
    if (type_is_wide(from) || type_is_wide(to)) return true;
    /* The runtimes of 32-bit targets, lack these. */

    const Type *integer = from->kind == TYPE_FLOAT ? to : to->kind == TYPE_FLOAT ? from : NULL;
    return integer && integer->kind == TYPE_INTEGER && integer->bits > 64;
}

static Value from_float(Lowering *lower, Value value, const Type *type) {
    Span span = value.span;
    Value result = result_new(lower, type, span);

    /* Its bits tell the digits and the exponent, with no float arithmetic. */
    Value bits = reinterpret(lower, value, type_integer(lower->types, value.type->bits, false));
    Value size = value_of_number(lower, lower->types->integer, value.type->bits, span);
    return CALL("from_float", words_of(lower, result), bits, size, shape_of(lower, type, span)).kind
               ? result
               : NO_VALUE;
}

static Value to_float(Lowering *lower, Value value, const Type *type) {
    Span span = value.span;
    Value bits = CALL("to_float", words_of(lower, own_copy(lower, value)),
                      value_of_number(lower, lower->types->integer, type->bits, span),
                      shape_of(lower, value.type, span));
    return reinterpret(
        lower, convert_unchecked(lower, bits, type_integer(lower->types, type->bits, false)), type);
}

Value wide_convert(Lowering *lower, Value value, const Type *type) {
    Span span = value.span;
    const Type *from = value.type;
    const Type *narrowest = type_integer(lower->types, NATIVE_INTEGER_BITS + 1, true);
    if (from->kind == TYPE_FLOAT)
        return convert_unchecked(
            lower, from_float(lower, value, type_is_wide(type) ? type : narrowest), type);
    if (type->kind == TYPE_FLOAT) {
        value = convert_unchecked(lower, value, type_is_wide(from) ? from : narrowest);
        return value.kind ? to_float(lower, value, type) : value;
    }
    if (!type_is_wide(type))
        return convert_unchecked(lower, CALL("to_native", words_of(lower, value)), type);
    Value result = result_new(lower, type, span);
    Value shape = shape_of(lower, type, span);
    if (type_is_wide(from))
        return CALL("resize", words_of(lower, result), words_of(lower, value),
                    shape_of(lower, from, span), shape)
                       .kind
                   ? result
                   : NO_VALUE;
    Value is_signed = value_of_number(lower, lower->types->boolean, from->is_signed, span);
    return CALL("from_native", words_of(lower, result), value, is_signed, shape).kind ? result
                                                                                      : NO_VALUE;
}
