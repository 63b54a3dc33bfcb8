/* One of each kind of thing that a header can give Lang, and some that it cannot. */
#ifndef LANGC_TESTS_LANGUAGE_PROGRAMS_HEADERS_SAMPLE_H
#define LANGC_TESTS_LANGUAGE_PROGRAMS_HEADERS_SAMPLE_H

#include <stdarg.h>
#include <stdint.h>

#define SAMPLE_LIMIT (1 << 4)
#define SAMPLE_RATIO 0.25
#define SAMPLE_NAME "sample"
#define SAMPLE_WIDE u"wide"
#define SAMPLE_NOWHERE ((struct Node *)-1)
#define SAMPLE_ALIAS sample_twice
#define SAMPLE_WORD uint16_t
#define SAMPLE_MAX(a, b) ((a) > (b) ? (a) : (b))

typedef enum { RED, GREEN = 5, BLUE } Colour;

struct Node {
    struct Node *next;
    unsigned flags : 3;
    union {
        int32_t whole;
        float real;
    };
    long double precise;
    char tail[];
};

typedef struct __attribute__((packed)) {
    uint8_t tag;
    uint32_t size;
} Header;

typedef struct {
    float x, y;
} Pair;

static const int sample_seven = 7;
static int sample_calls;

static inline int sample_twice(int n) {
    sample_calls++;
    return 2 * n;
}

static inline Pair sample_swap(Pair pair) {
    return (Pair){pair.y, pair.x};
}

static inline int sample_node_size(void) {
    return (int)sizeof(struct Node);
}

int sample_in_lang(int n);

static inline int sample_call_back(int n) {
    return sample_in_lang(n) + 1;
}

_Complex double sample_unusable(void);

#endif
