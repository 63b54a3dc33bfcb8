/* What the built-in operators do to numbers, vectors and pointers, and the checks that guard them.
 */
#ifndef LANGC_COMPILER_LANG_LOWER_ARITHMETIC_H
#define LANGC_COMPILER_LANG_LOWER_ARITHMETIC_H

#include "compiler/lang/lower/lowering.h"

/* One instruction on plain values of one type, folded if it can be. */
Value operate(Lowering *lower, MirOperation operation, Value left, Value right, Span span);

/* Whether a check that depends on the value is to be made at all. */
static inline bool wants_check(const Lowering *lower, Value value) {
    return value.constant || lower->settings->has_runtime_checks;
}

/* Stops the program unless `holds`. If it is known not to, that is an error, and the result false.
 */
bool check(Lowering *lower, Value holds, Fault fault, Span span);
/* That an integer of any type is from 0 to below `limit`. */
bool check_below(Lowering *lower, Value value, uint64_t limit, Fault fault, Span span);

/* `left token right`, for plain values, with arrays decayed. Not && and ||. */
Value builtin_binary(Lowering *lower, TokenKind token, Value left, Value right, Span span);
/* + - ~ ! */
Value builtin_prefix(Lowering *lower, TokenKind token, Value operand, Span span);
Value pointer_offset(Lowering *lower, Value pointer, Value count, Span span);

#endif
