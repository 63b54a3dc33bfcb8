#include "compiler/lang/lower/half.h"

#include "compiler/lang/lower/arithmetic.h"
#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/value.h"

Value half_operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span) {
    const Type *half = left.type;
    const Type *single = type_float(lower->types, 32);
    left = convert_unchecked(lower, left, single);
    Value result = operate(lower, operation, left, convert_unchecked(lower, right, single), span);
    return operation < MIR_EQUAL ? convert_unchecked(lower, result, half) : result;
}

Value half_convert(Lowering *lower, Value value, const Type *type) {
    static const char file[] = "runtime/half.lang";
    if (is_emulated_half(lower, type)) {
        value = convert_unchecked(lower, value, lower->types->float64);
        return reinterpret(
            lower, call_library_function(lower, file, "to_half", &value, 1, value.span), type);
    }
    value = reinterpret(lower, value, type_integer(lower->types, 16, false));
    return convert_unchecked(
        lower, call_library_function(lower, file, "from_half", &value, 1, value.span), type);
}
