#include "sysroots/unpack/relocate.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <ctype.h>
#include <string.h>

/* A library this small that is text is a linker script. */
enum { LARGEST_SCRIPT = 32 << 10 };

/* A bare name is looked for in the library folders, which are all the target's. */
static const char *relocate_name(Arena *arena, const char *script, const char *name, Rules rules) {
    const char *folder = path_folder(arena, script);
    if (*name != '/')
        return path_confine(arena, path_join(arena, folder, name)) ? name : path_name(name);
    const char *confined = path_confine(arena, name);
    const char *kept = confined ? rules_apply(arena, rules, confined) : NULL;
    return kept ? path_relative(arena, folder, kept) : path_name(name);
}

static const char *relocate_script(Arena *arena, const char *path, const char *text, Rules rules) {
    static const char separators[] = " \t\r\n(),;\"";
    Strings pieces = {0};
    for (bool is_quoted = false; *text;) {
        size_t length = strcspn(text, is_quoted ? "\"" : separators);
        const char *comment_end =
            !is_quoted && text_starts_with(text, "/*") ? strstr(text + 2, "*/") : NULL;
        if (comment_end) length = (size_t)(comment_end + 2 - text);
        const char *piece = text_slice(arena, text, length ? length : 1);
        strings_add(arena, &pieces,
                    length && !comment_end ? relocate_name(arena, path, piece, rules) : piece);
        is_quoted ^= *text == '"';
        text += strlen(piece);
    }
    return strings_join(arena, pieces, "");
}

/* The prefix that the library was built for, which is usr in its tree. */
static const char *old_prefix(Arena *arena, const char *text) {
    Strings lines = strings_split(arena, text, "\r\n");
    FOR_EACH (line, lines) {
        Strings sides = strings_split(arena, *line, "=");
        if (sides.count != 2 || !text_equal(text_replace(arena, sides.items[0], " ", ""), "prefix"))
            continue;
        const char *value = sides.items[1] + strspn(sides.items[1], " \t\"");
        size_t length = strcspn(value, "\"#");
        while (length && isspace((unsigned char)value[length - 1])) length--;
        const char *confined =
            *value == '/' ? path_confine(arena, text_slice(arena, value, length)) : NULL;
        if (confined && *confined) return text_format(arena, "/%s", confined);
    }
    return "/usr";
}

static const char *relocate_pkg_config(Arena *arena, const char *path, const char *text) {
    const char *old = old_prefix(arena, text);
    const char *new =
        path_join(arena, "${pcfiledir}", path_relative(arena, path_folder(arena, path), "usr"));
    Strings pieces = {0};
    const char *copied = text;
    for (const char *at = strstr(text, old); at; at = strstr(at + strlen(old), old)) {
        bool starts_path = at > text && strchr("= \t\",ILR", at[-1]);
        if (!starts_path || !strchr("/ \t\r\n\"", at[strlen(old)])) continue;
        STRINGS_ADD(arena, &pieces, text_slice(arena, copied, (size_t)(at - copied)), new);
        copied = at + strlen(old);
    }
    strings_add(arena, &pieces, copied);
    return strings_join(arena, pieces, "");
}

bool relocate_tree(Arena *arena, const char *root, Rules rules) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    FOR_EACH (entry, entries) {
        const char *extension = path_extension(entry->path);
        bool is_pkg_config = text_equal(extension, ".pc");
        bool may_be_script = entry->size <= LARGEST_SCRIPT && text_is_one_of(extension, ".so .a");
        if (entry->link || !(is_pkg_config || may_be_script)) continue;
        const char *place = path_join(arena, root, entry->path);
        Bytes text;
        if (!file_read(arena, place, &text)) return FAIL_SYSTEM("cannot read %s", place);
        if (strlen(text.data) != text.size || text_starts_with(text.data, "!<")) continue;
        text = bytes_without_mark(text);
        const char *moved = is_pkg_config ? relocate_pkg_config(arena, entry->path, text.data)
                                          : relocate_script(arena, entry->path, text.data, rules);
        if (!file_write_text(place, moved)) return FAIL_SYSTEM("cannot write %s", place);
    }
    return true;
}
