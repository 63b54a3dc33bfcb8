/* Numbers known at compile time: integers of any size, and floats in the widest format. */
#ifndef LANGC_COMPILER_MIR_NUMBER_H
#define LANGC_COMPILER_MIR_NUMBER_H

#include "support/text.h"

#include <stdint.h>

typedef struct {
    int32_t size; /* in words, and negative if the number is */
    union {
        uint64_t word; /* the magnitude, if one word holds it */
        const uint64_t *words;
    };
} Integer;

typedef __float128 Real;

typedef enum {
    INTEGER_ADD,
    INTEGER_SUBTRACT,
    INTEGER_MULTIPLY,
    INTEGER_DIVIDE,
    INTEGER_REMAINDER,
    INTEGER_AND,
    INTEGER_OR,
    INTEGER_XOR,
    INTEGER_SHIFT_LEFT,
    INTEGER_SHIFT_RIGHT,
} IntegerOperation;

static inline Integer integer_of(uint64_t value) {
    return (Integer){.size = value != 0, .word = value};
}

static inline Integer integer_negated(Integer value) {
    value.size = -value.size;
    return value;
}

/* Whether it is from 0 to UINT64_MAX, and so equals `word`. */
static inline bool integer_is_word(Integer value) {
    return value.size == 0 || value.size == 1;
}

/* `digits` are all valid in `base`. */
Integer integer_parse(Arena *arena, Bytes digits, unsigned base);
/* From two's complement, the lowest byte first. */
Integer integer_from_bytes(Arena *arena, const void *bytes, uint32_t bits, bool is_signed);
/* The reverse, filling `size` bytes. */
void integer_to_bytes(Integer value, void *bytes, size_t size);
/* In decimal; a huge one only by its size. */
const char *integer_text(Arena *arena, Integer value);

/* Exact. Division truncates, and is not by 0; a shift is by a word. */
Integer integer_operate(Arena *arena, IntegerOperation operation, Integer left, Integer right);
int integer_compare(Integer left, Integer right);
/* Of the magnitude. */
uint32_t integer_bits(Integer value);
bool integer_fits(Integer value, uint32_t bits, bool is_signed);
/* The number in that range with the same low bits. */
Integer integer_wrap(Arena *arena, Integer value, uint32_t bits, bool is_signed);

/* Decimal or hexadecimal, as in C. Returns whether all of the text was a number. */
bool real_parse(const char *text, Real *value);
const char *real_text(Arena *arena, Real value, uint32_t bits);
/* To the nearest float of that many bits. */
Real real_round(Real value, uint32_t bits);
Real real_from_integer(Integer value);
/* Towards zero. The value is finite. */
Integer real_to_integer(Arena *arena, Real value);
/* As the host stores a float of that many bits. */
Real real_from_bytes(const void *bytes, uint32_t bits);
void real_to_bytes(Real value, uint32_t bits, void *bytes);

#endif
