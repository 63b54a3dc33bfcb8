#include "support/arena.h"

#include "support/heap.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    ArenaBlock *previous;
    alignas(max_align_t) char bytes[];
};

enum { SMALLEST_BLOCK = 32 << 10, LARGEST_BLOCK = 32 << 20, ALIGNMENT = alignof(max_align_t) };

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = heap_zeroed(sizeof(ArenaBlock) + size);
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return block->bytes;
}

void *arena_allocate(Arena *arena, size_t size) {
    size = size ? (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (size > arena->left) {
        /* A large request gets its own block, so that the rest of the current one is not wasted. */
        if (size > SMALLEST_BLOCK / 4) return add_block(arena, size);
        arena->left = arena->total > (size_t)2 * LARGEST_BLOCK ? LARGEST_BLOCK : SMALLEST_BLOCK;
        arena->next = add_block(arena, arena->left);
    }
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

void arena_release(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->previous;
        free(block);
    }
    *arena = (Arena){0};
}

void arena_reuse(Arena *arena) {
    if (!arena->next || arena->blocks->previous) {
        arena_release(arena);
        return;
    }
    memset(arena->blocks->bytes, 0, SMALLEST_BLOCK - arena->left);
    arena->next = arena->blocks->bytes;
    arena->left = SMALLEST_BLOCK;
}
