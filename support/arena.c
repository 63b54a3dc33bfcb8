#include "support/arena.h"

#include "support/report.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    ArenaBlock *previous;
    alignas(max_align_t) char bytes[];
};

enum { BLOCK_SIZE = 32 * 1024, ALIGNMENT = alignof(max_align_t) };

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + size);
    if (!block) {
        report_error("out of memory");
        abort();
    }
    block->previous = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_allocate(Arena *arena, size_t size) {
    size = size ? (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    /* A large request gets its own block, so that the rest of the current one is not wasted. */
    if (size > BLOCK_SIZE / 4) return add_block(arena, size);
    if (size > arena->left) {
        arena->next = add_block(arena, BLOCK_SIZE);
        arena->left = BLOCK_SIZE;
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
    memset(arena->blocks->bytes, 0, BLOCK_SIZE - arena->left);
    arena->next = arena->blocks->bytes;
    arena->left = BLOCK_SIZE;
}
