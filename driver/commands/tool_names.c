#include "driver/commands/tool_names.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"
#include "targets/triple.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name, *subcommand;
    const char *target_flag; /* NULL if the tool finds the target from its input */
    bool is_for_windows;
} Tool;

/* A name that ends another comes after it. */
static const Tool tools[] = {
    {"cc", "cc", "--default-target=", false},
    {"gcc", "cc", "--default-target=", false},
    {"clang", "cc", "--default-target=", false},
    {"c++", "c++", "--default-target=", false},
    {"g++", "c++", "--default-target=", false},
    {"clang++", "c++", "--default-target=", false},
    {"ld", "ld.lld", "--target=", false},
    {"ld.lld", "ld.lld", "--target=", false},
    {"gcc-ar", "ar", NULL, false},
    {"gcc-nm", "nm", NULL, false},
    {"gcc-ranlib", "ranlib", NULL, false},
    {"ar", "ar", NULL, false},
    {"nm", "nm", NULL, false},
    {"ranlib", "ranlib", NULL, false},
    {"objcopy", "objcopy", NULL, false},
    {"objdump", "objdump", NULL, false},
    {"size", "size", NULL, false},
    {"strip", "strip", NULL, false},
    {"dlltool", "dlltool", "--target=", true},
    {"windres", "windres", "--target=", true},
    {"pkg-config", "pkg-config", "--target=", false},
    {"run", "run", "--target=", false},
};

/* What precedes the tool's name and its dash: "" if nothing does, and NULL for another name. */
static const char *prefix_in(Arena *arena, const char *name, const Tool *tool) {
    if (text_equal(name, tool->name)) return "";
    if (!text_ends_with(name, tool->name)) return NULL;
    size_t length = strlen(name) - strlen(tool->name) - 1;
    return name[length] == '-' ? text_slice(arena, name, length) : NULL;
}

bool tool_name_read(Arena *arena, const char *program, Strings *words) {
    const char *name = text_equal(path_name(program), "langc++") ? "c++" : path_name(program);
    for (const Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        const char *prefix = prefix_in(arena, name, tool);
        if (!prefix) continue;
        strings_add(arena, words, tool->subcommand);
        if (!*prefix || text_equal(prefix, "langc")) return true;
        if (!triple_require(arena, prefix)) {
            report_note("langc was called as %s, and takes its target from that name", name);
            return false;
        }
        if (tool->target_flag)
            strings_add(arena, words, text_format(arena, "%s%s", tool->target_flag, prefix));
        /* As an emulator, it takes a program and leaves that program's arguments alone. */
        if (text_equal(tool->name, "run")) strings_add(arena, words, "--");
        return true;
    }
    return true;
}

bool tool_exists(const Target *target, const char *tool) {
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (text_equal(tools[i].name, tool))
            return !tools[i].is_for_windows || target->platform->system == OS_WINDOWS;
    return false;
}

const char *tool_folder(Arena *arena, const Target *target) {
    return installation_path(arena, path_join(arena, "tools", target->name));
}

/* The one that `configure --host` looks for, unless that would mean another target. */
static const char *prefix_for(Arena *arena, const Target *target) {
    const char *gnu_triple = target_gnu_triple(target);
    return triple_find(arena, gnu_triple) == target ? gnu_triple : target->name;
}

const char *tool_name(Arena *arena, const Target *target, const char *tool) {
    return text_format(arena, "%s-%s", prefix_for(arena, target), tool);
}

const char *tool_path(Arena *arena, const Target *target, const char *tool) {
    return path_join(arena, tool_folder(arena, target), tool_name(arena, target, tool));
}

static bool make_folder(Arena *arena, const Target *target) {
    static const char executable[] = "../../../../bin/langc";
    const char *folder = tool_folder(arena, target);
    if (!folder_make(arena, folder)) return false;
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (tool_exists(target, tools[i].name) &&
            symlink(executable, tool_path(arena, target, tools[i].name)) != 0)
            return false;
    /* For the programs that a build runs on this machine. */
    Strings own = strings_split(arena, "langc langc++ langc-ar langc-ranlib", " ");
    FOR_EACH (name, own)
        if (symlink(executable, path_join(arena, folder, *name)) != 0) return false;
    return symlink("../../toolchain.cmake", path_join(arena, folder, "toolchain.cmake")) == 0;
}

bool tool_folders_make(Arena *arena) {
    const char *root = installation_path(arena, "tools");
    bool made = folder_remove(root);
    FOR_EACH (target, target_table()) made = made && make_folder(arena, target);
    return made || FAIL_SYSTEM("cannot make the links in %s", root);
}
