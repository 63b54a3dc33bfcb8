#include "support/map.h"

#include "support/text.h"

#include <stdint.h>
#include <string.h>

typedef enum { BY_TEXT, BY_ADDRESS } Comparison;

static Bytes key_of(const void *key, Comparison comparison) {
    return (Bytes){key, comparison == BY_TEXT ? strlen(key) : 0};
}

static uint64_t hash_of(Bytes key, Comparison comparison) {
    if (comparison == BY_ADDRESS) return (uintptr_t)key.data * 0x9E3779B97F4A7C15U;
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < key.size; i++)
        hash = (hash ^ (unsigned char)key.data[i]) * 0x100000001B3U;
    return hash;
}

static bool has_text(const char *stored, Bytes key) {
    size_t same = 0;
    while (same < key.size && stored[same] == key.data[same]) same++;
    return same == key.size && !stored[same];
}

static MapEntry *slot_for(const Map *map, Bytes key, Comparison comparison) {
    uint64_t hash = hash_of(key, comparison);
    for (size_t index = hash ^ (hash >> 32);; index++) {
        MapEntry *entry = &map->entries[index & (map->capacity - 1)];
        if (!entry->key ||
            (comparison == BY_TEXT ? has_text(entry->key, key) : entry->key == key.data))
            return entry;
    }
}

static void grow(Arena *arena, Map *map, Comparison comparison) {
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->entries = arena_allocate(arena, map->capacity * sizeof(MapEntry));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *slot_for(map, key_of(old.entries[i].key, comparison), comparison) = old.entries[i];
}

static void set(Arena *arena, Map *map, MapEntry fresh, Comparison comparison) {
    if (map->count * 2 >= map->capacity) grow(arena, map, comparison);
    MapEntry *entry = slot_for(map, key_of(fresh.key, comparison), comparison);
    map->count += !entry->key;
    *entry = fresh;
}

const void *map_get(const Map *map, const char *key) {
    return map_get_bytes(map, text_bytes(key));
}

const void *map_get_bytes(const Map *map, Bytes key) {
    return map->count ? slot_for(map, key, BY_TEXT)->value : NULL;
}

void map_set(Arena *arena, Map *map, const char *key, const void *value) {
    set(arena, map, (MapEntry){key, value}, BY_TEXT);
}

void *pointer_map_get(const PointerMap *map, const void *key) {
    return map->map.count ? (void *)slot_for(&map->map, (Bytes){key, 0}, BY_ADDRESS)->value : NULL;
}

void pointer_map_set(Arena *arena, PointerMap *map, const void *key, const void *value) {
    set(arena, &map->map, (MapEntry){key, value}, BY_ADDRESS);
}
