#include "sysroots/relocate.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <ctype.h>
#include <string.h>

/* A library this small that is text is a linker script. */
enum { LARGEST_SCRIPT = 4096 };

static const char *relocate_script(Arena *arena, const char *path, const char *text, Rules rules) {
    Strings pieces = {0};
    const char *copied = text;
    for (const char *at = strchr(text, '/'); at; at = strchr(at + 1, '/')) {
        if (at == text || !strchr(" \t\n(,", at[-1]) || !isalpha((unsigned char)at[1])) continue;
        size_t length = strcspn(at, " \t\r\n),");
        const char *named = path_confine(arena, text_slice(arena, at, length));
        const char *kept = named ? rules_apply(arena, rules, named) : NULL;
        /* A bare name is looked for in the library folders, which are all in the sysroot. */
        STRINGS_ADD(arena, &pieces, text_slice(arena, copied, (size_t)(at - copied)),
                    kept ? path_relative(arena, path_folder(arena, path), kept)
                         : path_name(named ? named : ""));
        copied = at + length;
    }
    strings_add(arena, &pieces, copied);
    return strings_join(arena, pieces, "");
}

bool relocate_tree(Arena *arena, const char *root, Rules rules) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    FOR_EACH (entry, entries) {
        if (entry->link || entry->size > LARGEST_SCRIPT ||
            !text_is_one_of(path_extension(entry->path), ".so .a"))
            continue;
        const char *place = path_join(arena, root, entry->path);
        Bytes text;
        if (!file_read(arena, place, &text)) return FAIL_SYSTEM("cannot read %s", place);
        if (strlen(text.data) != text.size || text_starts_with(text.data, "!<")) continue;
        if (!file_write_text(place, relocate_script(arena, entry->path, text.data, rules)))
            return FAIL_SYSTEM("cannot write %s", place);
    }
    return true;
}
