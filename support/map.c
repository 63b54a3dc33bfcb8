#include "support/map.h"

#include "support/text.h"

#include <stdint.h>

static MapEntry *slot_for(const Map *map, const char *key) {
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (const char *byte = key; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 0x100000001B3U;
    for (size_t index = hash ^ (hash >> 32);; index++) {
        MapEntry *entry = &map->entries[index & (map->capacity - 1)];
        if (!entry->key || text_equal(entry->key, key)) return entry;
    }
}

static void grow(Arena *arena, Map *map) {
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->entries = arena_allocate(arena, map->capacity * sizeof(MapEntry));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key) *slot_for(map, old.entries[i].key) = old.entries[i];
}

const void *map_get(const Map *map, const char *key) {
    return map->count ? slot_for(map, key)->value : NULL;
}

void map_set(Arena *arena, Map *map, const char *key, const void *value) {
    if (map->count * 2 >= map->capacity) grow(arena, map);
    MapEntry *entry = slot_for(map, key);
    map->count += !entry->key;
    *entry = (MapEntry){key, value};
}
