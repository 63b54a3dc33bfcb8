#include "sysroots/store/contents.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"

#include <string.h>

static const char listing_name[] = ".langc/files.txt";

/* PATH, KIND and the SHA-256 or a link's target, separated by tabs. */
static const char *line_for(Arena *arena, const char *root, const FolderEntry *entry,
                            const char *known_digest) {
    const char *place = path_join(arena, root, entry->path);
    const char *value = entry->link ? entry->link : known_digest;
    if (!value) value = digest_of_file(arena, place);
    if (!value) report_system_error("cannot read %s", place);
    else if (strpbrk(entry->path, "\t\n") || strpbrk(value, "\t\n"))
        report_error("the name of %s has a tab or a newline in it", place);
    else
        return text_format(arena, "%s\t%s\t%s\n", entry->path,
                           entry->link         ? "link"
                           : entry->executable ? "program"
                                               : "file",
                           value);
    return NULL;
}

static const char *list_tree(Arena *arena, const char *root, const Map *known, const char *prefix,
                             Manifest *manifest) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) {
        report_system_error("cannot read %s", root);
        return NULL;
    }
    Strings lines = {0};
    manifest->size = 0;
    manifest->licences = (Strings){0};
    FOR_EACH (entry, entries) {
        if (path_below(entry->path, ".langc")) continue;
        const char *digest = known ? map_get(known, path_join(arena, prefix, entry->path)) : NULL;
        const char *line =
            !digest && interrupt_pending() ? NULL : line_for(arena, root, entry, digest);
        if (!line) return NULL;
        strings_add(arena, &lines, line);
        progress_show("hashing", manifest->target->name, lines.count, entries.count);
        manifest->size += entry->size;
        if (path_below(entry->path, "usr/share/doc"))
            strings_add(arena, &manifest->licences, entry->path);
    }
    strings_sort(lines);
    const char *listing = strings_join(arena, lines, "");
    manifest->file_count = lines.count;
    manifest->sha256 = digest_of_bytes(arena, text_bytes(listing));
    return listing;
}

bool contents_seal(Arena *arena, const char *root, const Map *known, const char *prefix,
                   Manifest *manifest) {
    const char *listing = list_tree(arena, root, known, prefix, manifest);
    const char *path = path_join(arena, root, listing_name);
    if (!listing) return false;
    /* Whatever an archive brought under this name is not ours, and might be a link. */
    if (!folder_remove(path_folder(arena, path)) || !folder_make(arena, path_folder(arena, path)) ||
        !file_write_text(path, listing))
        return FAIL_SYSTEM("cannot write %s", path);
    return manifest_write(arena, root, manifest);
}

static Map lines_by_path(Arena *arena, Strings lines) {
    Map map = {0};
    FOR_EACH (line, lines)
        map_set(arena, &map, text_slice(arena, *line, strcspn(*line, "\t")), *line);
    return map;
}

static void explain_difference(Arena *arena, const char *recorded, const char *actual) {
    enum { MOST_SHOWN = 20 };
    Strings before = strings_split(arena, recorded, "\n");
    Strings after = strings_split(arena, actual, "\n");
    Map recorded_lines = lines_by_path(arena, before);
    Map actual_lines = lines_by_path(arena, after);
    Strings changes = {0};
    FOR_EACH (line, before) {
        const char *path = text_slice(arena, *line, strcspn(*line, "\t"));
        const char *now = map_get(&actual_lines, path);
        if (!now || !text_equal(now, *line))
            strings_add(arena, &changes,
                        text_format(arena, "%s %s", path, now ? "has changed" : "is missing"));
    }
    FOR_EACH (line, after) {
        const char *path = text_slice(arena, *line, strcspn(*line, "\t"));
        if (!map_get(&recorded_lines, path))
            strings_add(arena, &changes, text_format(arena, "%s was added", path));
    }
    for (size_t i = 0; i < changes.count && i < MOST_SHOWN; i++)
        report_note("%s", changes.items[i]);
    if (changes.count > MOST_SHOWN) report_note("and %zu more", changes.count - MOST_SHOWN);
}

bool contents_verify(Arena *arena, const char *root, const Manifest *manifest, bool explain) {
    Manifest actual = *manifest;
    const char *listing = list_tree(arena, root, NULL, NULL, &actual);
    if (!listing || text_equal(actual.sha256, manifest->sha256)) return listing != NULL;
    if (!explain) return false;
    report_error("%s in %s is not as it was installed", manifest_title(arena, manifest), root);
    Bytes recorded;
    if (file_read(arena, path_join(arena, root, listing_name), &recorded))
        explain_difference(arena, recorded.data, listing);
    if (layer_is_own(manifest->layer)) return FAIL_HELP("add it again with --from");
    return FAIL_HELP("`langc sysroot install %s` makes it again", manifest->target->name);
}
