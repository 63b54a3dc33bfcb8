/* Which files the linker really took something from, by its own account. */
#include "driver/package/steps.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <string.h>

static void note_file(Arena *arena, Edition *edition, const char *path) {
    if (!file_is_regular(path) || strings_contain(edition->linked, path)) return;
    strings_add(arena, &edition->linked, path);
    const char *folder = path_folder(arena, path);
    if (!strings_contain(edition->library_folders, folder) &&
        !strings_contain(edition->toolchain.layout.library_folders, folder))
        strings_add(arena, &edition->library_folders, folder);
}

/* A line of the trace is a file, or ARCHIVE(MEMBER). */
static const char *traced_file(Arena *arena, const char *line) {
    if (strchr("[> ", *line) || strstr(line, ": ")) return NULL;
    if (name_matches(arena, line, "*.a(*)"))
        return text_slice(arena, line, (size_t)(strstr(line, ".a(") - line) + strlen(".a"));
    return name_matches(arena, line, "*.o *.obj *.so *.so.*") ? line : NULL;
}

const char *linked_read_trace(Arena *arena, Edition *edition, const char *output) {
    Strings lines = strings_split(arena, output, "\n");
    Strings others = {0};
    FOR_EACH (line, lines) {
        const char *file = traced_file(arena, *line);
        if (!file) STRINGS_ADD(arena, &others, *line, "\n");
        else if (*file == '/') note_file(arena, edition, file);
    }
    return strings_join(arena, others, "");
}

static const char *find_input(Arena *arena, const Edition *edition, const char *name) {
    FOR_EACH (folder, edition->library_folders)
        if (file_exists(path_join(arena, *folder, name))) return path_join(arena, *folder, name);
    return layout_find_library_file(arena, &edition->toolchain.layout, name);
}

/* A symbol's line ends with OBJECT or LIBRARY:MEMBER, with no folder and no ".a". */
static void read_map(Arena *arena, Edition *edition, const char *map) {
    Map seen = {0};
    for (const char *end = strchr(map, '\n'); end; map = end + 1, end = strchr(map, '\n')) {
        const char *space = memrchr(map, ' ', (size_t)(end - map));
        Bytes field = {space ? space + 1 : map, 0};
        field.size = strcspn(field.data, ":\n");
        if (map_get_bytes(&seen, field)) continue;
        const char *name = text_slice(arena, field.data, field.size);
        map_set(arena, &seen, name, name);
        const char *path = text_ends_with(name, ".o")
                               ? find_input(arena, edition, name)
                               : find_input(arena, edition, text_format(arena, "%s.a", name));
        if (!path) path = find_input(arena, edition, text_format(arena, "%s.lib", name));
        if (path) note_file(arena, edition, path);
    }
}

bool linked_read_maps(Arena *arena, Edition *edition, const char *folder) {
    if (edition->target->platform->format != FORMAT_COFF) return true;
    FolderEntries entries = {0};
    if (!folder_walk(arena, folder, &entries)) return FAIL_SYSTEM("cannot read %s", folder);
    FOR_EACH (entry, entries) {
        if (entry->link || !text_ends_with(entry->path, ".map")) continue;
        const char *path = path_join(arena, folder, entry->path);
        Bytes map;
        if (!file_read(arena, path, &map)) return FAIL_SYSTEM("cannot read %s", path);
        read_map(arena, edition, map.data);
    }
    return true;
}
