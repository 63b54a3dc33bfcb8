/* Memory that is freed all at once. An arena stands for a lifetime. */
#ifndef LANGC_SUPPORT_ARENA_H
#define LANGC_SUPPORT_ARENA_H

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

/* A zeroed Arena is empty and ready. */
typedef struct {
    ArenaBlock *blocks;
    char *next;
    size_t left;
    size_t total; /* of all its blocks */
} Arena;

/* Zeroed memory, aligned for any type. Aborts when the system has none. */
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull, malloc));
void arena_release(Arena *arena);
/* As arena_release, but keeps a block for what comes next: for an arena that is emptied often. */
void arena_reuse(Arena *arena);

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate((arena), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
