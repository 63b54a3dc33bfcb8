#include "compiler/cache/cache.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { KEPT_SECONDS = 30 * 24 * 60 * 60 };

Cache *cache_open(Arena *arena, const char *folder, bool is_verbose) {
    struct stat self;
    if (stat("/proc/self/exe", &self) != 0) return NULL;
    Cache *cache = ARENA_NEW(arena, Cache);
    *cache = (Cache){folder,
                     text_format(arena, "%lld %llu %lld.%ld", (long long)self.st_size,
                                 (unsigned long long)self.st_ino, (long long)self.st_mtim.tv_sec,
                                 self.st_mtim.tv_nsec),
                     is_verbose};
    return cache;
}

static const char *path_of(Arena *arena, const Cache *cache, const char *key) {
    return path_join(arena, cache->folder,
                     digest_of_labelled(arena, cache->compiler, text_bytes(key)));
}

static bool read_entry(Arena *arena, const char *path, Bytes *contents) {
    Bytes entry;
    if (!file_is_regular(path) || !file_read(arena, path, &entry) || entry.size < DIGEST_DIGITS)
        return false;
    *contents = (Bytes){entry.data + DIGEST_DIGITS, entry.size - DIGEST_DIGITS};
    return memcmp(entry.data, digest_of_labelled(arena, path_name(path), *contents),
                  DIGEST_DIGITS) == 0;
}

bool cache_get(Arena *arena, const Cache *cache, const char *key, Bytes *contents) {
    const char *path = path_of(arena, cache, key);
    if (!read_entry(arena, path, contents)) return false;
    utimensat(AT_FDCWD, path, NULL, 0);
    return true;
}

/* Only what is an entry: the user may have chosen a folder with other things in it. */
static void remove_unused(Arena *arena, const Cache *cache) {
    Strings names = folder_list(arena, cache->folder);
    FOR_EACH (name, names) {
        Arena temporary = {0};
        const char *path = path_join(&temporary, cache->folder, *name);
        struct stat status;
        if (text_is_digest(*name) && lstat(path, &status) == 0 &&
            status.st_mtime < time(NULL) - KEPT_SECONDS &&
            read_entry(&temporary, path, &(Bytes){0}))
            unlink(path);
        arena_release(&temporary);
    }
}

void cache_put(Arena *arena, const Cache *cache, const char *key, Bytes contents) {
    const char *path = path_of(arena, cache, key);
    char *entry = arena_allocate(arena, DIGEST_DIGITS + contents.size);
    memcpy(entry, digest_of_labelled(arena, path_name(path), contents), DIGEST_DIGITS);
    if (contents.size) memcpy(entry + DIGEST_DIGITS, contents.data, contents.size);
    if (!folder_make(arena, cache->folder) ||
        !file_replace(arena, path, (Bytes){entry, DIGEST_DIGITS + contents.size}))
        return;
    /* One new entry in 256 sets off a tidying. */
    if (text_starts_with(path_name(path), "00")) remove_unused(arena, cache);
}
