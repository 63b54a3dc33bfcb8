#include "support/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool text_equal(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

bool text_starts_with(const char *text, const char *prefix) {
    return text_after(text, prefix) != NULL;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_after(const char *text, const char *prefix) {
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool text_is_one_of(const char *word, const char *words) {
    size_t length = strlen(word);
    while (*words) {
        size_t candidate = strcspn(words, " ");
        if (candidate == length && memcmp(words, word, length) == 0) return true;
        words += candidate + (words[candidate] == ' ');
    }
    return false;
}

char *text_copy(Arena *arena, const char *text) {
    return text_slice(arena, text, strlen(text));
}

char *text_slice(Arena *arena, const char *text, size_t length) {
    char *copy = arena_allocate(arena, length + 1);
    if (length) memcpy(copy, text, length);
    return copy;
}

char *text_format_list(Arena *arena, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = arena_allocate(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *text_lower(Arena *arena, const char *text) {
    char *lower = text_copy(arena, text);
    for (char *letter = lower; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    return lower;
}

char *text_replace(Arena *arena, const char *text, const char *old_part, const char *new_part) {
    size_t old_length = strlen(old_part);
    size_t count = 0;
    for (const char *at = strstr(text, old_part); at; at = strstr(at + old_length, old_part))
        count++;
    char *result = arena_allocate(arena, strlen(text) + (count * strlen(new_part)) + 1);
    char *end = result;
    for (const char *at = strstr(text, old_part); at; at = strstr(text, old_part)) {
        end = stpcpy(mempcpy(end, text, (size_t)(at - text)), new_part);
        text = at + old_length;
    }
    stpcpy(end, text);
    return result;
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

size_t text_distance(const char *left, const char *right) {
    enum { LIMIT = 64 };
    size_t rows = strlen(left);
    size_t columns = strlen(right);
    if (rows >= LIMIT || columns >= LIMIT) return LIMIT;
    size_t cost[LIMIT][LIMIT];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (left[i - 1] != right[j - 1]));
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

Bytes text_bytes(const char *text) {
    return (Bytes){text, strlen(text)};
}

Bytes bytes_without_mark(Bytes bytes) {
    if (bytes.size < 3 || memcmp(bytes.data, "\xEF\xBB\xBF", 3) != 0) return bytes;
    return (Bytes){bytes.data + 3, bytes.size - 3};
}
