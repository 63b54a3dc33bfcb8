#include "driver/package/contents.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "targets/binary.h"

#include <fnmatch.h>
#include <glob.h>
#include <string.h>
#include <unistr.h>

bool name_matches(Arena *arena, const char *name, const char *patterns) {
    Strings each = strings_split(arena, patterns, " ");
    FOR_EACH (pattern, each)
        if (fnmatch(*pattern, name, 0) == 0) return true;
    return false;
}

const char *name_flaw(Arena *arena, const char *name, System system) {
    if (u8_check((const uint8_t *)name, strlen(name))) return "bytes that are not UTF-8";
    for (const char *byte = name; *byte; byte++) {
        if ((unsigned char)*byte < ' ' || *byte == '\x7F') return "a control character";
        if (strchr(system == OS_WINDOWS ? "/\\<>:\"|?*" : "/", *byte))
            return text_format(arena, "the character %c", *byte);
    }
    if (system != OS_WINDOWS) return NULL;
    if (text_ends_with(name, ".") || text_ends_with(name, " ")) return "a final dot or space";
    const char *stem = text_lower(arena, text_slice(arena, name, strcspn(name, ".")));
    bool is_device =
        strlen(stem) <= 4 && name_matches(arena, stem, "con prn aux nul com[1-9] lpt[1-9]");
    return is_device ? "the name of a Windows device" : NULL;
}

bool pattern_expand(Arena *arena, const char *pattern, Strings *paths) {
    if (file_exists(pattern)) {
        strings_add(arena, paths, pattern);
        return true;
    }
    if (!strpbrk(pattern, "*?[")) return FAIL_SYSTEM("cannot read %s", pattern);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return FAIL("no file matches %s", pattern);
    for (size_t i = 0; i < found.gl_pathc; i++)
        strings_add(arena, paths, text_copy(arena, found.gl_pathv[i]));
    globfree(&found);
    return true;
}

static const char *key_of(Arena *arena, const Contents *contents, const char *place) {
    return contents->target->platform->system == OS_WINDOWS ? text_lower(arena, place) : place;
}

Entry *contents_find(Arena *arena, const Contents *contents, const char *place) {
    return (Entry *)map_get(&contents->by_place, key_of(arena, contents, place));
}

static bool check_name(Arena *arena, const Contents *contents, const Entry *entry,
                       const char *path) {
    const char *flaw = name_flaw(arena, path_name(path), contents->target->platform->system);
    if (!flaw) return true;
    report_error("%s cannot be a name in a release for %s: it has %s", entry->place,
                 contents->target->name, flaw);
    return FAIL_HELP("rename it, or include it as PATH=PLACE");
}

static bool refuse_clash(const Entry *entry, const Entry *other, const char *place) {
    report_error("%s and %s would both need the name %s in the release", other->source,
                 entry->source, place);
    return FAIL_HELP("leave one out, or include it as PATH=PLACE");
}

static bool add_folders_above(Arena *arena, Contents *contents, const Entry *entry) {
    for (const char *folder = entry->place; strchr(folder, '/');) {
        folder = path_folder(arena, folder);
        const char *key = key_of(arena, contents, folder);
        if (map_get(&contents->folders, key)) break;
        const Entry *other = map_get(&contents->by_place, key);
        if (other) return refuse_clash(entry, other, folder);
        if (!check_name(arena, contents, entry, folder)) return false;
        map_set(arena, &contents->folders, key, entry);
    }
    return true;
}

bool contents_add(Arena *arena, Contents *contents, Entry entry) {
    const char *key = key_of(arena, contents, entry.place);
    const Entry *other = map_get(&contents->by_place, key);
    if (other && text_equal(other->source, entry.source)) return true;
    if (!other) other = map_get(&contents->folders, key);
    if (other) return refuse_clash(&entry, other, entry.place);
    Entry *added = ARENA_NEW(arena, Entry);
    *added = entry;
    map_set(arena, &contents->by_place, key, added);
    VECTOR_PUSH(arena, &contents->entries, added);
    return check_name(arena, contents, added, entry.place) &&
           add_folders_above(arena, contents, added);
}

static EntryRole role_of(Arena *arena, const Target *target, const char *name, Bytes bytes) {
    if (bytes.size > 2 && memcmp(bytes.data, "#!", 2) == 0) return ENTRY_SCRIPT;
    Binary binary = binary_identify(bytes);
    if (!binary_suits(&binary, target)) return ENTRY_DATA;
    /* Some ELF libraries have an entry point too. */
    if (binary.is_shared && (!binary.is_program || name_matches(arena, name, "*.so *.so.*")))
        return ENTRY_LIBRARY;
    return binary.is_program ? ENTRY_PROGRAM : ENTRY_DATA;
}

/* By the start of minisign's second line, with a password and without. A wide pattern, a link or a
 * project's install step could publish it under any name. */
static bool is_secret_key(Bytes bytes) {
    enum { LARGEST_KEY = 4096, MARK_SIZE = 9 };
    return bytes.size && bytes.size < LARGEST_KEY &&
           (memmem(bytes.data, bytes.size, "\nRWRTY0Iy", MARK_SIZE) ||
            memmem(bytes.data, bytes.size, "\nRWQAAEIy", MARK_SIZE));
}

bool contents_add_file(Arena *arena, Contents *contents, const char *source, const char *place) {
    Bytes bytes;
    if (file_exists(source) && !file_is_regular(source))
        return FAIL("%s is not an ordinary file, so it cannot be packed", source);
    if (!file_map(source, &bytes)) return FAIL_SYSTEM("cannot read %s", source);
    EntryRole role = role_of(arena, contents->target, path_name(place), bytes);
    bool is_key = is_secret_key(bytes);
    file_unmap(bytes);
    if (!is_key) return contents_add(arena, contents, (Entry){place, source, role, NULL});
    report_error("the secret key %s would be in the release", place);
    return FAIL_HELP("move it out of what is included or installed");
}

/* Where a link leads, as a path from the folder that holds it all; NULL if that is outside. */
static const char *link_target(Arena *arena, const char *folder, const char *source) {
    const char *root = file_real_path(arena, folder);
    const char *real = file_real_path(arena, source);
    return root && real ? path_below(real, root) : NULL;
}

bool contents_add_folder(Arena *arena, Contents *contents, const char *folder, const char *place) {
    FolderEntries found = {0};
    if (!folder_walk(arena, folder, &found)) return FAIL_SYSTEM("cannot read all of %s", folder);
    bool has_links = contents->target->platform->system != OS_WINDOWS;
    FOR_EACH (file, found) {
        const char *source = path_join(arena, folder, file->path);
        const char *inside = path_join(arena, place, file->path);
        const char *target = file->link && has_links ? link_target(arena, folder, source) : NULL;
        if (file->link && !target && !file_is_regular(source)) {
            report_error("the link %s cannot be packed: it leads to %s", source,
                         file_exists(source) ? "a folder or device that stays behind" : "nothing");
            return FAIL_HELP("remove it, or put what it stands for in its place");
        }
        if (file->link && !link_target(arena, folder, source) && !link_target(arena, ".", source)) {
            report_error("the link %s would publish %s, which is outside the current folder",
                         source, file_real_path(arena, source));
            return FAIL_HELP("remove it, or put a copy in its place");
        }
        const char *from = path_confine(arena, path_folder(arena, file->path));
        bool added = target ? contents_add(arena, contents,
                                           (Entry){inside, source, ENTRY_DATA,
                                                   path_relative(arena, from, target)})
                            : contents_add_file(arena, contents, source, inside);
        if (!added) return false;
    }
    return true;
}
