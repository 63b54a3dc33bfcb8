/* Results that one compile leaves for the next, by a key that is a hash of all that went into them.
 *
 * Entries appear by rename and carry a checksum, so parallel compiles and damage cost at most a
 * miss. No failure here is an error. */
#ifndef LANGC_COMPILER_CACHE_CACHE_H
#define LANGC_COMPILER_CACHE_CACHE_H

#include "support/vector.h"

typedef struct Cache {
    const char *folder;
    const char *compiler; /* tells this build of langc from any other */
    bool is_verbose;
} Cache;

/* NULL if langc cannot tell which build of itself it is. */
Cache *cache_open(Arena *arena, const char *folder, bool is_verbose);
/* A hash of a "-cc1" step, without the words that only name its own files or shape messages. */
const char *cache_key_of_step(Arena *arena, Strings step, bool records_folder);
bool cache_get(Arena *arena, const Cache *cache, const char *key, Bytes *contents);
void cache_put(Arena *arena, const Cache *cache, const char *key, Bytes contents);

#endif
