/* Growable arrays in an arena. A zeroed vector is empty and ready. */
#ifndef LANGC_SUPPORT_VECTOR_H
#define LANGC_SUPPORT_VECTOR_H

#include "support/text.h"

#include <stdbool.h>

#define VECTOR(Type) \
    struct { \
        Type *items; \
        size_t count, capacity; \
    }

/* Appends a value. Pointers to earlier items do not survive it. */
#define VECTOR_PUSH(arena, vector, ...) \
    do { \
        __typeof__(*(vector)->items) pushed_ = __VA_ARGS__; \
        (vector)->items = (__typeof__((vector)->items))vector_make_room( \
            (arena), (void *)(vector)->items, (vector)->count, &(vector)->capacity, \
            sizeof pushed_); \
        (vector)->items[(vector)->count++] = pushed_; \
    } while (0)

/* Declares `item` as a pointer to each element in turn. */
#define FOR_EACH(item, vector) \
    for (__typeof__(*(vector).items) *item = (vector).items; \
         (item) && (item) != (vector).items + (vector).count; (item)++)

void *vector_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

/* A list of strings that it does not own. Once not empty, `items` ends with NULL, like argv. */
typedef struct {
    const char **items;
    size_t count, capacity;
} Strings;

void strings_add(Arena *arena, Strings *list, const char *string);
void strings_add_all(Arena *arena, Strings *list, Strings more);
/* Adds the strings of an array up to its first NULL. */
void strings_add_array(Arena *arena, Strings *list, const char *const *array);
#define STRINGS_ADD(arena, list, ...) \
    strings_add_array((arena), (list), (const char *const[]){__VA_ARGS__, NULL})

/* A view of the list without its first `count` strings. */
Strings strings_skip(Strings list, size_t count);
bool strings_contain(Strings list, const char *string);
/* Whether any string starts with one of the space-separated `prefixes`. */
bool strings_have_prefix(Strings list, const char *prefixes);
/* The slot that follows the last `word`, or NULL: where a flag keeps its value. */
const char **strings_after(Strings list, const char *word);
void strings_sort(Strings list);
char *strings_join(Arena *arena, Strings list, const char *separator);
/* The pieces between any of the `separators`, without the empty ones. */
Strings strings_split(Arena *arena, const char *text, const char *separators);

#endif
