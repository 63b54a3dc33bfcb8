/* langc ar: makes, changes and reads static libraries. */
#include "driver/commands/commands.h"
#include "driver/tools/ar_script.h"
#include "driver/tools/archive.h"
#include "driver/tools/tool.h"
#include "support/file.h"
#include "support/map.h"
#include "support/path.h"
#include "support/report.h"

#include <stdio.h>
#include <string.h>

#define USAGE "usage: langc ar [-]OPERATION[MODIFIERS] ARCHIVE [FILES]"

/* Build systems look in this text for "[D]" and "@<", to learn what they may use. */
static const char help[] = USAGE "\n"
                                 "       langc ar -M < SCRIPT\n"
                                 "\n"
                                 "Operations:\n"
                                 "  r        add files, replacing members of the same name\n"
                                 "  q        add files at the end\n"
                                 "  d        delete members\n"
                                 "  t        list members\n"
                                 "  x        extract members into the current folder\n"
                                 "  p        print members\n"
                                 "  s        write the symbol index\n"
                                 "\n"
                                 "Modifiers:\n"
                                 "  [c]      do not warn that the archive is new\n"
                                 "  [s]      write the symbol index (the default)\n"
                                 "  [S]      leave the index out\n"
                                 "  [u]      replace older members: all, as none has a date\n"
                                 "  [v]      say what is done\n"
                                 "  [D]      store no dates or owners (always so)\n"
                                 "  @<file>  read more arguments from a file\n";

typedef struct {
    Arena *arena;
    char operation;
    bool expects_new, omits_index, asks_for_index, is_verbose;
    const char *path;
    Strings files;
    ArchiveMembers members;
} Request;

/* Finding members by name. An archive may have several of one name, and each is found once. */

typedef struct Namesake {
    size_t index;
    const struct Namesake *next;
} Namesake;

static Map index_by_name(Arena *arena, ArchiveMembers members) {
    Map names = {0};
    for (size_t i = members.count; i-- > 0;) {
        Namesake *namesake = ARENA_NEW(arena, Namesake);
        *namesake = (Namesake){i, map_get(&names, members.items[i].name)};
        map_set(arena, &names, members.items[i].name, namesake);
    }
    return names;
}

static ArchiveMember *claim(Request *request, Map *names, const char *file) {
    const char *name = map_get(names, file) ? file : path_name(file);
    const Namesake *first = map_get(names, name);
    if (!first) return NULL;
    map_set(request->arena, names, name, first->next);
    return &request->members.items[first->index];
}

/* Operations that change the archive */

static void tell(const Request *request, char action, const char *file) {
    if (request->is_verbose) printf("%c - %s\n", action, file);
}

static bool save(const Request *request) {
    return archive_write(request->arena, request->path, request->members, !request->omits_index);
}

static bool add_files(Request *request) {
    Arena *arena = request->arena;
    bool is_new = !file_is_regular(request->path);
    ArchiveMembers *members = &request->members;
    if (!is_new && !archive_read_to_change(arena, request->path, members)) return false;
    Map names = request->operation == 'r' ? index_by_name(arena, *members) : (Map){0};
    FOR_EACH (file, request->files) {
        if (!archive_add_file(arena, *file, members)) return false;
        ArchiveMember *old = claim(request, &names, *file);
        if (old) *old = members->items[--members->count];
        tell(request, old ? 'r' : 'a', *file);
    }
    if (is_new && !request->expects_new) report_warning("creating %s", request->path);
    return save(request);
}

static bool delete_members(Request *request) {
    ArchiveMembers *members = &request->members;
    if (!archive_read_to_change(request->arena, request->path, members)) return false;
    Map names = index_by_name(request->arena, *members);
    FOR_EACH (file, request->files) {
        ArchiveMember *member = claim(request, &names, *file);
        /* Not an error, because makefiles delete members that may never have been added. */
        if (!member) {
            report_warning("%s has no member '%s'", request->path, *file);
            continue;
        }
        member->name = NULL;
        tell(request, 'd', *file);
    }
    size_t kept = 0;
    FOR_EACH (member, *members)
        if (member->name) members->items[kept++] = *member;
    members->count = kept;
    return save(request);
}

static bool write_index(Request *request) {
    if (request->files.count) return FAIL("unexpected argument '%s'", request->files.items[0]);
    return archive_read_to_change(request->arena, request->path, &request->members) &&
           save(request);
}

/* Operations that read it */

/* Leaves the members that were named, or all if none was. */
static bool read_chosen(Request *request) {
    if (request->asks_for_index || request->omits_index) {
        report_error("'%c' does not change the index", request->operation);
        return FAIL_HELP("use `langc ranlib` for that");
    }
    if (!archive_read(request->arena, request->path, &request->members)) return false;
    if (!request->files.count) return true;
    Map names = index_by_name(request->arena, request->members);
    ArchiveMembers chosen = {0};
    FOR_EACH (file, request->files) {
        const ArchiveMember *member = claim(request, &names, *file);
        if (!member) return FAIL("%s has no member '%s'", request->path, *file);
        VECTOR_PUSH(request->arena, &chosen, *member);
    }
    request->members = chosen;
    return true;
}

static bool list_members(Request *request) {
    if (!read_chosen(request)) return false;
    FOR_EACH (member, request->members) {
        if (request->is_verbose)
            printf("rw-r--r-- 0/0 %6zu Jan  1 00:00 1970 ", member->contents.size);
        puts(member->name);
    }
    return true;
}

static bool print_members(Request *request) {
    if (!read_chosen(request)) return false;
    FOR_EACH (member, request->members) {
        if (request->is_verbose) printf("\n<%s>\n\n", member->name);
        fwrite(member->contents.data, 1, member->contents.size, stdout);
    }
    return true;
}

static bool extract_members(Request *request) {
    if (!read_chosen(request) || !archive_extract(request->arena, request->path, request->members))
        return false;
    FOR_EACH (member, request->members) tell(request, 'x', member->name);
    return true;
}

/* The command line */

typedef bool Operation(Request *request);

static Operation *operation_for(char letter) {
    static const struct {
        char letter;
        Operation *run;
    } operations[] = {
        {'r', add_files},     {'q', add_files},       {'d', delete_members}, {'t', list_members},
        {'p', print_members}, {'x', extract_members}, {'s', write_index},
    };
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        if (operations[i].letter == letter) return operations[i].run;
    return NULL;
}

static bool read_letter(Request *request, char letter) {
    switch (letter) {
    case 'c': request->expects_new = true; return true;
    case 'v': request->is_verbose = true; return true;
    case 's':
    case 'S':
        request->asks_for_index = letter == 's';
        request->omits_index = letter == 'S';
        return true;
    /* No member has a date, so every file is newer than its member. */
    case 'u':
    case 'D': return true;
    default: break;
    }
    if (!operation_for(letter))
        return FAIL("ar does not support the operation or modifier '%c'", letter);
    if (request->operation && request->operation != letter)
        return FAIL("'%c' and '%c' are two operations; give one", request->operation, letter);
    request->operation = letter;
    return true;
}

/* The letters are the first word, and any words with a dash that come before the archive. */
static bool read_request(Request *request, Strings words) {
    size_t next = 0;
    while (next < words.count && (next == 0 || *words.items[next] == '-')) {
        const char *word = words.items[next++];
        if (text_equal(word, "--")) break;
        if (text_starts_with(word, "--")) return FAIL("ar does not support '%s'", word);
        for (const char *letter = word + (*word == '-'); *letter; letter++)
            if (!read_letter(request, *letter)) return false;
    }
    if (!request->operation && request->asks_for_index) request->operation = 's';
    if (!request->operation) return FAIL("ar needs an operation: one of r, q, d, t, x, p and s");
    if (next == words.count) return FAIL("ar needs the name of an archive");
    request->path = words.items[next];
    request->files = strings_skip(words, next + 1);
    return true;
}

static bool run(Arena *arena, Strings words) {
    if (words.count && text_equal(words.items[0], "-M"))
        return words.count == 1 ? ar_script_run(arena)
                                : FAIL("-M takes no arguments: its script is standard input");
    Request request = {.arena = arena};
    if (!read_request(&request, words)) return FAIL_HELP(USAGE "; --help lists the letters");
    return operation_for(request.operation)(&request);
}

int command_ar(Arena *arena, Strings words) {
    return tool_main(arena, &(Tool){"ar", help, run}, words);
}
