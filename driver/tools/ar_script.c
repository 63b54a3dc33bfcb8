#include "driver/tools/ar_script.h"

#include "driver/tools/archive.h"
#include "support/file.h"
#include "support/report.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Arena *arena;
    const char *path; /* of the archive being made; NULL before CREATE and after SAVE */
    ArchiveMembers members;
    bool has_ended;
} Script;

static bool create(Script *script, const char *path) {
    script->path = path;
    script->members = (ArchiveMembers){0};
    return true;
}

static bool open_existing(Script *script, const char *path) {
    return create(script, path) && archive_read_to_change(script->arena, path, &script->members);
}

static bool add_library(Script *script, const char *path) {
    return archive_read(script->arena, path, &script->members);
}

static bool add_module(Script *script, const char *path) {
    return archive_add_file(script->arena, path, &script->members);
}

static bool delete_module(Script *script, const char *name) {
    size_t count = script->members.count, kept = 0;
    FOR_EACH (member, script->members)
        if (!text_equal(member->name, name)) script->members.items[kept++] = *member;
    script->members.count = kept;
    return kept < count || FAIL("%s has no member '%s'", script->path, name);
}

static bool save(Script *script, const char *nothing) {
    (void)nothing;
    return archive_write(script->arena, script->path, script->members, true) &&
           create(script, NULL);
}

static bool end(Script *script, const char *nothing) {
    (void)nothing;
    script->has_ended = true;
    return true;
}

typedef enum { NEEDS_NOTHING, NEEDS_ARCHIVE, NEEDS_NO_ARCHIVE } Need;

typedef struct {
    const char *name;
    bool (*run)(Script *script, const char *operand); /* for each operand, or once with NULL */
    size_t most_operands;
    Need need;
} Statement;

static const Statement statements[] = {
    {"CREATE", create, 1, NEEDS_NO_ARCHIVE},
    {"OPEN", open_existing, 1, NEEDS_NO_ARCHIVE},
    {"ADDLIB", add_library, 1, NEEDS_ARCHIVE},
    {"ADDMOD", add_module, SIZE_MAX, NEEDS_ARCHIVE},
    {"DELETE", delete_module, SIZE_MAX, NEEDS_ARCHIVE},
    {"SAVE", save, 0, NEEDS_ARCHIVE},
    {"END", end, 0, NEEDS_NOTHING},
};

static bool run_statement(Script *script, const Statement *statement, Strings operands) {
    if (statement->need == NEEDS_ARCHIVE && !script->path)
        return FAIL("%s needs a CREATE or an OPEN before it", statement->name);
    if (statement->need == NEEDS_NO_ARCHIVE && script->path)
        return FAIL("%s comes before %s is saved", statement->name, script->path);
    if (operands.count > statement->most_operands)
        return FAIL("unexpected '%s'", operands.items[statement->most_operands]);
    if (!statement->most_operands) return statement->run(script, NULL);
    FOR_EACH (operand, operands)
        if (!statement->run(script, *operand)) return false;
    return operands.count || FAIL("%s needs a name after it", statement->name);
}

/* Words lie between spaces and commas, or in double quotes. ';' and '*' start a comment. */
static bool split_line(Arena *arena, const char *line, Strings *words) {
    for (;;) {
        line += strspn(line, " \t\r,");
        if (!*line || *line == ';' || *line == '*') return true;
        size_t quotes = *line == '"';
        size_t length = strcspn(line + quotes, quotes ? "\"" : " \t\r,;*");
        if (quotes && !line[1 + length]) return FAIL("a quotation mark is missing");
        strings_add(arena, words, text_slice(arena, line + quotes, length));
        line += length + 2 * quotes;
    }
}

static bool run_line(Script *script, const char *line) {
    Strings words = {0};
    if (!split_line(script->arena, line, &words)) return false;
    if (!words.count) return true;
    for (size_t i = 0; i < COUNT_OF(statements); i++)
        if (strcasecmp(words.items[0], statements[i].name) == 0)
            return run_statement(script, &statements[i], strings_skip(words, 1));
    return FAIL("ar scripts do not support '%s'", words.items[0]);
}

bool ar_script_run(Arena *arena) {
    Bytes text;
    if (!file_read(arena, "-", &text)) return FAIL_SYSTEM("cannot read the script");
    Script script = {.arena = arena};
    const char *rest = text.data;
    for (size_t number = 1; *rest && !script.has_ended; number++) {
        size_t length = strcspn(rest, "\n");
        if (!run_line(&script, text_slice(arena, rest, length))) {
            report_note("on line %zu of the script", number);
            return false;
        }
        rest += length + (rest[length] == '\n');
    }
    return !script.path ||
           FAIL("the script ends without a SAVE, so %s is not written", script.path);
}
