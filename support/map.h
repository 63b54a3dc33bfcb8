/* Hash tables in an arena. A zeroed one is empty and ready. */
#ifndef LANGC_SUPPORT_MAP_H
#define LANGC_SUPPORT_MAP_H

#include "support/text.h"

typedef struct {
    const void *key;
    const void *value;
} MapEntry;

/* From strings to pointers. */
typedef struct {
    MapEntry *entries;
    size_t count, capacity;
} Map;

/* The value of `key`, or NULL. */
const void *map_get(const Map *map, const char *key);
/* The same for text that has no NUL, inside it or after. */
const void *map_get_bytes(const Map *map, Bytes key);
/* Sets the value of `key`, which must outlive the map. */
void map_set(Arena *arena, Map *map, const char *key, const void *value);

/* From pointers, compared by address, to pointers. */
typedef struct {
    Map map;
} PointerMap;

void *pointer_map_get(const PointerMap *map, const void *key);
void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value);

#endif
