#include "driver/tools/edit_flags.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <string.h>

static const Flag shared_flags[] = {
    {"--strip-unneeded", NULL, EDIT_STRIP_UNNEEDED, "remove what linking does not need", NULL},
    {"--strip-dwo", NULL, EDIT_STRIP_DWO, "remove the .dwo sections", NULL},
    {"--strip-section-headers --strip-sections", NULL, EDIT_STRIP_SECTION_HEADERS,
     "remove all that the loader does not read", NULL},
    {"--only-keep-debug", NULL, EDIT_ONLY_KEEP_DEBUG, "keep only what a debugger needs", NULL},
    {"-x --discard-all", NULL, EDIT_DISCARD_LOCALS, "remove local symbols and debug information",
     NULL},
    {"-X --discard-locals", NULL, EDIT_DISCARD_LABELS, "remove the compiler's labels", NULL},
    {"-R --remove-section", "PATTERN", EDIT_REMOVE_SECTION, "remove sections", NULL},
    {"--keep-section", "PATTERN", EDIT_KEEP_SECTION, "keep sections, whatever else is asked", NULL},
    {"-N --strip-symbol", "NAME", EDIT_STRIP_SYMBOL, "remove a symbol", NULL},
    {"-K --keep-symbol", "NAME", EDIT_KEEP_SYMBOL, "keep a symbol, whatever else is asked", NULL},
    {"--keep-file-symbols", NULL, EDIT_KEEP_FILE_SYMBOLS, "keep those that name sources", NULL},
    {"-w --wildcard", NULL, FLAG_WILDCARDS, "read the names of symbols as patterns", NULL},
    {"-p --preserve-dates", NULL, FLAG_KEEP_DATES, "give the output the input's dates", NULL},
    {"-D --enable-deterministic-archives", NULL, FLAG_NO_EFFECT,
     "store no dates or owners in archives (always so)", NULL},
};

Flags edit_shared_flags(void) {
    return (Flags)FLAGS(shared_flags);
}

bool flag_split_pair(Arena *arena, const GivenFlag *flag, const char **left, const char **right) {
    const char *sign = strchr(flag->value, '=');
    if (!sign || sign == flag->value || !sign[1])
        return FAIL("%s takes NAME=VALUE, not '%s'", flag->spelling, flag->value);
    *left = text_slice(arena, flag->value, (size_t)(sign - flag->value));
    *right = sign + 1;
    return true;
}

static bool read_section_flags(Arena *arena, const char *list, uint64_t *bits) {
    Strings known = strings_split(arena, SECTION_FLAG_WORDS, " ");
    Strings words = strings_split(arena, text_lower(arena, list), ",");
    FOR_EACH (word, words) {
        if (!flag_check_choice("section flag", *word, SECTION_FLAG_WORDS)) return false;
        for (size_t i = 0; i < known.count; i++)
            if (text_equal(known.items[i], *word)) *bits |= UINT64_C(1) << i;
    }
    return true;
}

static bool read_contents(Arena *arena, const char *path, Edit *edit) {
    bool is_read = file_is_regular(path) ? file_map(path, &edit->contents)
                                         : file_read(arena, path, &edit->contents);
    return is_read || FAIL_SYSTEM("cannot read %s", path);
}

static bool read_pair(Arena *arena, const GivenFlag *flag, Edit *edit) {
    const char *value = NULL;
    if (!flag_split_pair(arena, flag, &edit->name, &value)) return false;
    edit->new_name = value;
    switch (edit->kind) {
    case EDIT_RENAME_SECTION:
        edit->new_name = text_slice(arena, value, strcspn(value, ","));
        return read_section_flags(arena, value + strlen(edit->new_name), &edit->number);
    case EDIT_SECTION_FLAGS: return read_section_flags(arena, value, &edit->number);
    case EDIT_SECTION_ALIGNMENT:
        return flag_read_number(flag->spelling, value, UINT32_MAX, &edit->number) &&
               (__builtin_popcountll(edit->number) == 1 ||
                FAIL("an alignment is a power of two, which %s is not", value));
    case EDIT_ADD_SECTION:
    case EDIT_UPDATE_SECTION: return read_contents(arena, value, edit);
    default: return true;
    }
}

static bool read_value(Arena *arena, const GivenFlag *flag, Edit *edit) {
    edit->name = flag->value;
    if (edit->kind == EDIT_COMPRESS_DEBUG)
        return flag_check_choice("compression", flag->value, "zlib zlib-gabi zstd");
    if (edit->kind == EDIT_DEBUG_LINK) {
        edit->name = path_name(flag->value);
        return read_contents(arena, flag->value, edit);
    }
    if (edit->kind >= EDIT_GAP_FILL)
        return flag_read_number(flag->spelling, flag->value,
                                edit->kind == EDIT_GAP_FILL ? UINT8_MAX : UINT64_MAX,
                                &edit->number);
    return edit->kind < EDIT_RENAME_SYMBOL || read_pair(arena, flag, edit);
}

/* A line has one name, or the old name and the new. "#" starts a comment. */
static bool add_lines(Arena *arena, EditKind kind, const char *path, Edits *edits) {
    Bytes text;
    if (!file_read(arena, path, &text)) return FAIL_SYSTEM("cannot read %s", path);
    if (strlen(text.data) != text.size) return FAIL("%s is not UTF-8 text", path);
    size_t expected = kind == EDIT_RENAME_SYMBOL ? 2 : 1;
    Strings lines = strings_split(arena, bytes_without_mark(text).data, "\r\n");
    FOR_EACH (line, lines) {
        Strings names = strings_split(arena, text_slice(arena, *line, strcspn(*line, "#")), " \t");
        if (!names.count) continue;
        if (names.count != expected)
            return FAIL("%s: expected %s in '%s'", path, expected == 1 ? "one name" : "two names",
                        *line);
        VECTOR_PUSH(arena, &edits->list, (Edit){kind, names.items[0], .new_name = names.items[1]});
    }
    return true;
}

static bool add_edit(Arena *arena, const GivenFlag *flag, Edits *edits) {
    if (flag->meaning >= FROM_FILE)
        return add_lines(arena, (EditKind)(flag->meaning - FROM_FILE), flag->value, edits);
    Edit edit = {.kind = (EditKind)flag->meaning};
    if (!read_value(arena, flag, &edit)) return false;
    VECTOR_PUSH(arena, &edits->list, edit);
    if (edit.kind == EDIT_DISCARD_LOCALS) {
        VECTOR_PUSH(arena, &edits->list, (Edit){.kind = EDIT_STRIP_DEBUG});
        VECTOR_PUSH(arena, &edits->list, (Edit){.kind = EDIT_KEEP_FILE_SYMBOLS});
    }
    return true;
}

bool edits_from_flags(Arena *arena, const Invocation *invocation, Edits *edits) {
    *edits = (Edits){.has_wildcards = invocation_get(invocation, FLAG_WILDCARDS) != NULL};
    FOR_EACH (flag, invocation->flags)
        if (flag->meaning < FLAG_WILDCARDS && !add_edit(arena, flag, edits)) return false;
    return true;
}
