#include "support/vector.h"

#include "support/text.h"

#include <stdlib.h>
#include <string.h>

void *vector_make_room(Arena *arena, void *items, size_t count, size_t *capacity,
                       size_t item_size) {
    /* One zeroed item always stays spare, which is what ends a Strings. */
    if (items && count + 1 < *capacity) return items;
    *capacity = count ? (count * 2) + 2 : 4;
    void *larger = arena_allocate(arena, *capacity * item_size);
    if (items) memcpy(larger, items, count * item_size);
    return larger;
}

void strings_add(Arena *arena, Strings *list, const char *string) {
    VECTOR_PUSH(arena, list, string);
}

void strings_add_all(Arena *arena, Strings *list, Strings more) {
    FOR_EACH (string, more) strings_add(arena, list, *string);
}

void strings_add_array(Arena *arena, Strings *list, const char *const *array) {
    for (; array && *array; array++) strings_add(arena, list, *array);
}

Strings strings_skip(Strings list, size_t count) {
    if (count >= list.count) return (Strings){0};
    return (Strings){.items = list.items + count, .count = list.count - count};
}

bool strings_contain(Strings list, const char *string) {
    FOR_EACH (item, list)
        if (text_equal(*item, string)) return true;
    return false;
}

const char **strings_after(Strings list, const char *word) {
    for (size_t end = list.count; end > 1; end--)
        if (text_equal(list.items[end - 2], word)) return &list.items[end - 1];
    return NULL;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(Strings list) {
    if (list.count) qsort((void *)list.items, list.count, sizeof *list.items, compare_strings);
}

char *strings_join(Arena *arena, Strings list, const char *separator) {
    size_t size = 1;
    FOR_EACH (item, list) size += strlen(*item) + strlen(separator);
    char *joined = arena_allocate(arena, size);
    char *end = joined;
    FOR_EACH (item, list) end = stpcpy(item == list.items ? end : stpcpy(end, separator), *item);
    return joined;
}

Strings strings_split(Arena *arena, const char *text, const char *separators) {
    Strings pieces = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t length = strcspn(text, separators);
        strings_add(arena, &pieces, text_slice(arena, text, length));
        text += length;
    }
    return pieces;
}

bool strings_have_prefix(Strings list, const char *prefixes) {
    while (*prefixes) {
        size_t length = strcspn(prefixes, " ");
        FOR_EACH (string, list)
            if (strncmp(*string, prefixes, length) == 0) return true;
        prefixes += length + (prefixes[length] == ' ');
    }
    return false;
}
