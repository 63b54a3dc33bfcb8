/* langc ranlib: writes the symbol index of static libraries. */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/tools/archive.h"
#include "driver/tools/tool.h"

#include <stdint.h>

#define USAGE "ranlib [-D] ARCHIVES"

static const char help[] = "usage: langc " USAGE "\n"
                           "\n"
                           "Writes each archive's symbol index.\n"
                           "  -D  store no dates or owners (always so)\n";

static bool run(Arena *arena, Strings words) {
    static const Syntax syntax = {USAGE, "-D", "", 1, SIZE_MAX};
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments)) return false;
    FOR_EACH (path, arguments.operands) {
        ArchiveMembers members = {0};
        if (!archive_read_to_change(arena, *path, &members) ||
            !archive_write(arena, *path, members, true))
            return false;
    }
    return true;
}

int command_ranlib(Arena *arena, Strings words) {
    return tool_main(arena, &(Tool){"ranlib", help, run}, words);
}
