#include "compiler/preamble/preamble.h"

#include "compiler/bridge/precompiled.h"
#include "compiler/cache/cache.h"
#include "compiler/preamble/scan.h"
#include "support/file.h"
#include "support/map.h"
#include "support/path.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Arena *arena;
    const ClangInputs *inputs;
    const Cache *cache;
    Preamble preamble;
    Strings header_step, source_step; /* each -D is in one of them */
} Work;

/* What is kept of a preamble. In the cache, these three sizes come first and then their bytes. */
typedef struct {
    Bytes precompiled; /* empty if the headers cannot be precompiled */
    Bytes lookups;     /* each path that clang looked at, then its state; each ends with a NUL */
    Bytes names;       /* each identifier in the headers, between NULs */
} Entry;

typedef VECTOR(char) Buffer;

typedef struct {
    const Work *work;
    Map seen;
    Buffer lookups, names;
    bool has_users_header;
} Recorder;

/* clang takes whatever may follow #define, blanks and comments included. */
static bool has_plain_name(const char *macro) {
    size_t length = 0;
    while (isalnum((unsigned char)macro[length]) || macro[length] == '_') length++;
    return length == strcspn(macro, "=(") && !strpbrk(macro, "\r\n");
}

/* Flags that change, or report on, how the headers are read. Debug information would lack their
 * `using`s. */
static bool suits(Strings step) {
    static const char obstacles[] =
        "-include -imacros -dependency- -header-include -H -verify -ivfs -remap -stats "
        "-print-stats -ftime -fmodule -fopenmp -fplugin -fpass-plugin -load -mllvm -fsanitize "
        "-fprofile -coverage -fcoverage-mapping -serialize -diagnostic-log -fdiagnostics-format "
        "-opt-record -Weverything -Wsystem-headers -Wunused-macros -Wbidi -Winvalid-utf8 -pedantic "
        "-debug-info";
    if (strings_have_prefix(step, obstacles)) return false;
    /* -Wp,-DNAME comes as one word. */
    FOR_EACH (word, step)
        if ((text_starts_with(*word, "-D") || text_starts_with(*word, "-U")) &&
            ((*word)[2] || !has_plain_name(word[1])))
            return false;
    return strings_contain(step, "-emit-obj") && !strings_contain(step, "-v") &&
           text_is_one_of(step.items[step.count - 2], "c c++");
}

static void share_macros(Work *work, Strings step, bool gives_all) {
    work->header_step = work->source_step = (Strings){0};
    for (size_t i = 0; i < step.count; i++) {
        bool is_macro = text_is_one_of(step.items[i], "-D -U");
        bool is_for_headers = is_macro && (gives_all || step.items[i][1] == 'U' ||
                                           macro_configures_system(step.items[i + 1]));
        Strings words = {.items = step.items + i, .count = 1 + is_macro};
        if (!is_macro || is_for_headers) strings_add_all(work->arena, &work->header_step, words);
        if (!is_for_headers) strings_add_all(work->arena, &work->source_step, words);
        i += is_macro;
    }
}

static bool headers_see_macro(const Work *work, const Entry *entry) {
    FOR_EACH (word, work->source_step) {
        if (!text_equal(*word, "-D")) continue;
        size_t length = strcspn(word[1], "=(");
        char *name = text_format(work->arena, " %.*s", (int)length, word[1]);
        *name = '\0';
        if (memmem(entry->names.data, entry->names.size, name, length + 2)) return true;
    }
    return false;
}

/* No change to a file leaves its ctime as it was. */
static const char *state_of(Arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return "absent";
    if (S_ISDIR(status.st_mode)) return "folder";
    return text_format(arena, "%llu %lld %lld.%ld", (unsigned long long)status.st_ino,
                       (long long)status.st_size, (long long)status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

static bool is_current(Arena *arena, const Entry *entry) {
    for (const char *path = entry->lookups.data;
         path < entry->lookups.data + entry->lookups.size;) {
        const char *state = strchr(path, '\0') + 1;
        if (!text_equal(state, state_of(arena, path))) return false;
        path = strchr(state, '\0') + 1;
    }
    return true;
}

static void add_word(Arena *arena, Buffer *buffer, Bytes word) {
    for (size_t i = 0; i < word.size; i++) VECTOR_PUSH(arena, buffer, word.data[i]);
    VECTOR_PUSH(arena, buffer, '\0');
}

static bool is_system_header(Strings step, const char *path) {
    FOR_EACH (word, step)
        if (text_equal(*word, "-internal-isystem") && path_below(path, word[1])) return true;
    return false;
}

static void note_lookup(void *context, const char *path) {
    Recorder *recorder = context;
    Arena *arena = recorder->work->arena;
    if (map_get(&recorder->seen, path)) return;
    map_set(arena, &recorder->seen, text_copy(arena, path), "");
    add_word(arena, &recorder->lookups, text_bytes(path));
    add_word(arena, &recorder->lookups, text_bytes(state_of(arena, path)));
    recorder->has_users_header |=
        file_is_regular(path) && !is_system_header(recorder->work->header_step, path);
}

static void note_name(void *context, Bytes name) {
    Recorder *recorder = context;
    add_word(recorder->work->arena, &recorder->names, name);
}

/* The object's place is free until the source is compiled. */
static Entry make_entry(const Work *work) {
    Recorder recorder = {.work = work};
    note_name(&recorder, text_bytes(""));
    Entry entry = {0};
    if (bridge_precompile(work->header_step, work->inputs, work->preamble.text,
                          (PrecompileWatch){&recorder, note_lookup, note_name}) &&
        !recorder.has_users_header)
        file_read(work->arena, *strings_after(work->header_step, "-o"), &entry.precompiled);
    entry.lookups = (Bytes){recorder.lookups.items, recorder.lookups.count};
    entry.names = (Bytes){recorder.names.items, recorder.names.count};
    return entry;
}

static Bytes pack(Arena *arena, const Entry *entry) {
    size_t sizes[] = {entry->precompiled.size, entry->lookups.size, entry->names.size};
    size_t total = sizeof sizes + sizes[0] + sizes[1] + sizes[2];
    char *bytes = arena_allocate(arena, total);
    char *end = mempcpy(bytes, sizes, sizeof sizes);
    const Bytes parts[] = {entry->precompiled, entry->lookups, entry->names};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].size) end = mempcpy(end, parts[i].data, parts[i].size);
    return (Bytes){bytes, total};
}

static Entry unpack(Bytes bytes) {
    size_t sizes[3];
    memcpy(sizes, bytes.data, sizeof sizes);
    const char *start = bytes.data + sizeof sizes;
    return (Entry){
        {start, sizes[0]}, {start + sizes[0], sizes[1]}, {start + sizes[0] + sizes[1], sizes[2]}};
}

static Entry entry_for(const Work *work) {
    const char *key =
        text_format(work->arena, "headers %s %s",
                    cache_key_of_step(work->arena, work->header_step, false), work->preamble.text);
    Bytes kept;
    if (work->cache && cache_get(work->arena, work->cache, key, &kept)) {
        Entry entry = unpack(kept);
        if (is_current(work->arena, &entry)) return entry;
    }
    Entry entry = make_entry(work);
    if (work->cache) cache_put(work->arena, work->cache, key, pack(work->arena, &entry));
    return entry;
}

bool preamble_compile(Arena *arena, Strings step, const ClangInputs *inputs,
                      const char *cache_folder) {
    const char *path = step.items[step.count - 1];
    Bytes source;
    if (!suits(step) || text_equal(path, "-") || !file_is_regular(path) ||
        !file_read(arena, path, &source))
        return false;
    Work work = {arena, inputs,
                 .preamble = preamble_scan(arena, source.data,
                                           text_equal(step.items[step.count - 2], "c++"))};
    if (!work.preamble.text) return false;
    if (cache_folder) work.cache = cache_open(arena, cache_folder, false);
    share_macros(&work, step, false);
    Entry entry = entry_for(&work);
    if (headers_see_macro(&work, &entry)) {
        share_macros(&work, step, true);
        entry = entry_for(&work);
    }
    return entry.precompiled.size &&
           bridge_compile_after(work.source_step, inputs, work.preamble.text, entry.precompiled,
                                work.preamble.size);
}
