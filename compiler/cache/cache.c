#include "compiler/cache/cache.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { KEPT_SECONDS = 30 * 24 * 60 * 60, KEPT_BYTES = 1 << 30, LARGE_ENTRY = 1 << 20 };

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

const char *cache_key_of_step(Arena *arena, Strings step, bool records_folder) {
    Digest digest;
    digest_start(&digest);
    for (size_t i = 1; i + 1 < step.count; i++) {
        const char *word = step.items[i];
        bool is_folder = text_starts_with(word, "-fcoverage-compilation-dir=") ||
                         (text_starts_with(word, "-fdebug-compilation-dir=") && !records_folder);
        bool is_for_messages = text_is_one_of(word, "-v -fcolor-diagnostics") ||
                               text_starts_with(word, "-fmessage-length=");
        if (text_is_one_of(word, "-o -main-file-name -dependency-file -MT -dumpdir")) i++;
        else if (!is_folder && !is_for_messages && !text_starts_with(word, "-object-file-name="))
            digest_add_word(&digest, word);
    }
    return digest_end(arena, &digest);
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

typedef struct {
    const char *path;
    struct stat status;
} Kept;

static int newest_first(const void *left, const void *right) {
    time_t first = ((const Kept *)left)->status.st_mtime;
    time_t second = ((const Kept *)right)->status.st_mtime;
    return (first < second) - (first > second);
}

/* Only what is an entry: the user may have chosen a folder with other things in it. */
static void remove_unused(Arena *arena, const Cache *cache) {
    VECTOR(Kept) entries = {0};
    Strings names = folder_list(arena, cache->folder);
    FOR_EACH (name, names) {
        Kept kept = {.path = path_join(arena, cache->folder, *name)};
        if (text_is_digest(*name) && lstat(kept.path, &kept.status) == 0)
            VECTOR_PUSH(arena, &entries, kept);
    }
    if (entries.count) qsort(entries.items, entries.count, sizeof(Kept), newest_first);
    off_t total = 0;
    FOR_EACH (kept, entries) {
        total += kept->status.st_size;
        if (total <= KEPT_BYTES && kept->status.st_mtime >= time(NULL) - KEPT_SECONDS) continue;
        Arena temporary = {0};
        if (read_entry(&temporary, kept->path, &(Bytes){0})) unlink(kept->path);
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
    /* One small entry in 256 sets off a tidying. */
    if (contents.size >= LARGE_ENTRY || text_starts_with(path_name(path), "00"))
        remove_unused(arena, cache);
}
