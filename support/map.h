/* A hash table from strings to pointers, in an arena. A zeroed Map is empty and ready. */
#ifndef LANGC_SUPPORT_MAP_H
#define LANGC_SUPPORT_MAP_H

#include "support/arena.h"

typedef struct {
    const char *key;
    const void *value;
} MapEntry;

typedef struct {
    MapEntry *entries;
    size_t count, capacity;
} Map;

/* The value of `key`, or NULL. */
const void *map_get(const Map *map, const char *key);
/* Sets the value of `key`, which must outlive the map. */
void map_set(Arena *arena, Map *map, const char *key, const void *value);

#endif
