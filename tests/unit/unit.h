/* cmocka, with the headers that it expects first, and seeded random numbers. */
#ifndef LANGC_TESTS_UNIT_UNIT_H
#define LANGC_TESTS_UNIT_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static inline size_t random_below(uint64_t *seed, size_t limit) {
    *seed = (*seed * 6364136223846793005U) + 1442695040888963407U;
    return (size_t)(*seed >> 33) % limit;
}

#endif
