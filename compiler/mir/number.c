#include "compiler/mir/number.h"

#include <gmp.h>
#include <stdlib.h>
#include <string.h>

/* glibc declares these only for GCC. */
Real parse_float128(const char *text, char **end) __asm__("strtof128");
int format_float128(char *text, size_t size, const char *format, Real value) __asm__("strfromf128");
Real scale_float128(Real value, int exponent) __asm__("ldexpf128");
Real split_float128(Real value, int *exponent) __asm__("frexpf128");

enum { REAL_PRECISION = 113 };

/* Lets GMP read `value`, which must outlive the result. */
static mpz_srcptr view(mpz_ptr storage, const Integer *value) {
    return mpz_roinit_n(storage, abs(value->size) > 1 ? value->words : &value->word, value->size);
}

/* Clears `number`. */
static Integer take(Arena *arena, mpz_ptr number) {
    size_t count = mpz_size(number);
    Integer value = {.size = mpz_sgn(number) * (int32_t)count, .word = mpz_getlimbn(number, 0)};
    if (count > 1)
        value.words = memcpy(arena_allocate(arena, count * sizeof(uint64_t)),
                             mpz_limbs_read(number), count * sizeof(uint64_t));
    mpz_clear(number);
    return value;
}

Integer integer_parse(Arena *arena, Bytes digits, unsigned base) {
    enum { DIGITS_IN_A_WORD = 15 };
    if (digits.size <= DIGITS_IN_A_WORD) return integer_of(strtoull(digits.data, NULL, (int)base));
    mpz_t number;
    mpz_init_set_str(number, text_slice(arena, digits.data, digits.size), (int)base);
    return take(arena, number);
}

Integer integer_from_bytes(Arena *arena, const void *bytes, uint32_t bits, bool is_signed) {
    mpz_t number;
    mpz_init(number);
    mpz_import(number, (bits + 7) / 8, -1, 1, 0, 0, bytes);
    return integer_wrap(arena, take(arena, number), bits, is_signed);
}

void integer_to_bytes(Integer value, void *bytes, size_t size) {
    mpz_t storage;
    mpz_t low;
    mpz_init(low);
    mpz_fdiv_r_2exp(low, view(storage, &value), size * 8);
    memset(bytes, 0, size);
    mpz_export(bytes, NULL, -1, 1, 0, 0, low);
    mpz_clear(low);
}

const char *integer_text(Arena *arena, Integer value) {
    enum { LONGEST = 1024 };
    uint32_t bits = integer_bits(value);
    if (bits > LONGEST) return text_format(arena, "<a number of %u bits>", bits);
    mpz_t storage;
    return mpz_get_str(arena_allocate(arena, (bits / 3) + 4), 10, view(storage, &value));
}

Integer integer_operate(Arena *arena, IntegerOperation operation, Integer left, Integer right) {
    static void (*const operations[])(mpz_ptr, mpz_srcptr, mpz_srcptr) = {
        mpz_add, mpz_sub, mpz_mul, mpz_tdiv_q, mpz_tdiv_r, mpz_and, mpz_ior, mpz_xor};
    mpz_t storage[2];
    mpz_t result;
    mpz_init(result);
    mpz_srcptr first = view(storage[0], &left);
    if (operation == INTEGER_SHIFT_LEFT) mpz_mul_2exp(result, first, right.word);
    else if (operation == INTEGER_SHIFT_RIGHT) mpz_fdiv_q_2exp(result, first, right.word);
    else operations[operation](result, first, view(storage[1], &right));
    return take(arena, result);
}

int integer_compare(Integer left, Integer right) {
    mpz_t storage[2];
    return mpz_cmp(view(storage[0], &left), view(storage[1], &right));
}

uint32_t integer_bits(Integer value) {
    uint32_t count = (uint32_t)abs(value.size);
    if (!count) return 0;
    return (count * 64) -
           (uint32_t)__builtin_clzll(count > 1 ? value.words[count - 1] : value.word);
}

bool integer_fits(Integer value, uint32_t bits, bool is_signed) {
    uint32_t needed = integer_bits(value);
    if (value.size >= 0) return needed <= bits - is_signed;
    mpz_t storage;
    return is_signed &&
           (needed < bits || (needed == bits && mpz_scan1(view(storage, &value), 0) == bits - 1));
}

Integer integer_wrap(Arena *arena, Integer value, uint32_t bits, bool is_signed) {
    if (integer_fits(value, bits, is_signed)) return value;
    mpz_t storage;
    mpz_t result;
    mpz_init(result);
    mpz_srcptr number = view(storage, &value);
    if (is_signed && mpz_tstbit(number, bits - 1)) mpz_cdiv_r_2exp(result, number, bits);
    else mpz_fdiv_r_2exp(result, number, bits);
    return take(arena, result);
}

bool real_parse(const char *text, Real *value) {
    char *end;
    *value = parse_float128(text, &end);
    return end != text && !*end;
}

const char *real_text(Arena *arena, Real value, uint32_t bits) {
    char text[64];
    format_float128(text, sizeof text, bits > 64 ? "%.36g" : bits > 32 ? "%.17g" : "%.9g", value);
    return text_copy(arena, text);
}

Real real_from_bytes(const void *bytes, uint32_t bits) {
    union {
        _Float16 half;
        float single;
        double twice;
        Real quad;
    } value;
    memcpy(&value, bytes, bits / 8);
    if (bits == 16) return (float)value.half;
    if (bits == 32) return value.single;
    return bits == 64 ? value.twice : value.quad;
}

void real_to_bytes(Real value, uint32_t bits, void *bytes) {
    if (bits == 16) memcpy(bytes, &(_Float16){(_Float16)value}, 2);
    else if (bits == 32) memcpy(bytes, &(float){(float)value}, 4);
    else if (bits == 64) memcpy(bytes, &(double){(double)value}, 8);
    else memcpy(bytes, &value, sizeof value);
}

Real real_round(Real value, uint32_t bits) {
    char bytes[sizeof(Real)];
    real_to_bytes(value, bits, bytes);
    return real_from_bytes(bytes, bits);
}

Real real_from_integer(Integer value) {
    uint32_t bits = integer_bits(value);
    uint32_t dropped = bits > 128 ? bits - 128 : 0;
    mpz_t storage;
    mpz_t top;
    mpz_init(top);
    mpz_srcptr number = view(storage, &value);
    mpz_tdiv_q_2exp(top, number, dropped);
    unsigned __int128 magnitude =
        ((unsigned __int128)mpz_getlimbn(top, 1) << 64) | mpz_getlimbn(top, 0);
    /* The lowest bit stands for all that were dropped, so that a tie is still told apart. */
    magnitude |= dropped && mpz_scan1(number, 0) < dropped;
    mpz_clear(top);
    Real result = scale_float128((Real)magnitude, (int)dropped);
    return value.size < 0 ? -result : result;
}

Integer real_to_integer(Arena *arena, Real value) {
    int exponent;
    Real fraction = split_float128(value < 0 ? -value : value, &exponent);
    unsigned __int128 digits = (unsigned __int128)scale_float128(fraction, REAL_PRECISION);
    exponent -= REAL_PRECISION;
    Integer magnitude = integer_operate(
        arena, exponent < 0 ? INTEGER_SHIFT_RIGHT : INTEGER_SHIFT_LEFT,
        integer_from_bytes(arena, &digits, 128, false), integer_of((uint64_t)abs(exponent)));
    return value < 0 ? integer_negated(magnitude) : magnitude;
}
