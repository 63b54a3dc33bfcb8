/* NUL-terminated strings. Results live in the given arena. */
#ifndef LANGC_SUPPORT_TEXT_H
#define LANGC_SUPPORT_TEXT_H

#include "support/arena.h"

#include <stdarg.h>
#include <stdbool.h>

/* Bytes that belong to someone else. */
typedef struct {
    const char *data;
    size_t size;
} Bytes;

bool text_equal(const char *left, const char *right);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* What follows `prefix`, or NULL if the text starts otherwise. */
const char *text_after(const char *text, const char *prefix);
/* Whether `word` is one of the space-separated `words`. */
bool text_is_one_of(const char *word, const char *words);

char *text_copy(Arena *arena, const char *text);
char *text_slice(Arena *arena, const char *text, size_t length);
char *text_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *text_format_list(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
char *text_lower(Arena *arena, const char *text);
char *text_replace(Arena *arena, const char *text, const char *old_part, const char *new_part);

/* Typing mistakes between two words: insertions, deletions, changes and swaps of neighbours.
 * Words of more than 63 bytes are never close. */
size_t text_distance(const char *left, const char *right);

Bytes text_bytes(const char *text);
/* The bytes without a leading UTF-8 byte order mark. */
Bytes bytes_without_mark(Bytes bytes);

#endif
