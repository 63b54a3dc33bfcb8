/* langc env */
#include "driver/env/env.h"

#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/env/direct.h"
#include "driver/env/formats.h"
#include "support/report.h"
#include "sysroots/store/lock.h"
#include "targets/triple.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    bool (*write)(Environment *env);
    const char *forbidden; /* what it has no way to write in a path */
} formats[] = {
    {"sh", env_write_shell, ":"},      {"go", env_write_go, ":"},
    {"cmake", env_write_cmake, ";\\"}, {"meson", env_write_meson, "\r\n\\"},
    {"cargo", env_write_cargo, ""},
};

static const Syntax syntax = {"env TARGET [--format sh|cmake|meson|cargo|go | -- COMMAND]", "",
                              "--format", 1, 1};

static const char help[] =
    "Prints what makes a build system build for the target, and run its tests under an emulator.\n"
    "\n"
    "  eval \"$(langc env TARGET)\"                  then ./configure, make or cmake\n"
    "  eval \"$(langc env TARGET --format go)\"\n"
    "  langc env TARGET --format cmake >cross.cmake  for cmake --toolchain\n"
    "  langc env TARGET --format meson >cross.ini    for meson setup --cross-file\n"
    "  langc env TARGET --format cargo >cross.toml   for cargo --config\n"
    "  langc env TARGET -- make check                where the target's programs start by "
    "themselves\n";

static bool check_path(const char *path, const char *forbidden, const char *format) {
    const char *found = strpbrk(path, forbidden);
    if (!found) return true;
    report_error("the %s format cannot hold the '%c' in %s", format, *found, path);
    return FAIL_HELP("move langc to a folder without one");
}

static bool write_format(Environment *env, const char *format) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_equal(formats[i].name, format))
            return sysroot_require_locked(env->arena, env->target, &env->sysroot) &&
                   check_path(tool_folder(env->arena, env->target), formats[i].forbidden, format) &&
                   formats[i].write(env);
    report_error("there is no format '%s'", format);
    return FAIL_HELP("usage: langc %s", syntax.usage);
}

const char *env_text(Arena *arena, const Target *target, const char *format) {
    Environment env = {.arena = arena, .target = target};
    if (!write_format(&env, format)) return NULL;
    return text_format(arena, "%s\n", strings_join(arena, env.lines, "\n"));
}

/* Returns only if it fails, with the status that env(1) would have. */
static int run_command(Arena *arena, const Target *target, Strings command) {
    enum { STATUS_NOT_STARTED = 125, STATUS_CANNOT_RUN = 126, STATUS_NOT_FOUND = 127 };
    Environment env = {.arena = arena, .target = target};
    if (!write_format(&env, "sh") || !direct_running_enable(arena, target))
        return STATUS_NOT_STARTED;
    FOR_EACH (variable, env.variables) putenv((char *)*variable);
    execvp(command.items[0], (char *const *)command.items);
    int status = errno == ENOENT ? STATUS_NOT_FOUND : STATUS_CANNOT_RUN;
    report_system_error("cannot run %s", command.items[0]);
    return status;
}

int command_env(Arena *arena, Strings words) {
    if (words_ask_for_help(words))
        return exit_status(printf("usage: langc %s\n\n%s", syntax.usage, help) > 0);
    /* A step of langc's own build. */
    if (words.count == 1 && text_equal(words.items[0], "--bundle"))
        return exit_status(tool_folders_make(arena));
    if (words.count > 2 && text_equal(words.items[1], "--")) {
        const Target *target = triple_require(arena, words.items[0]);
        return target ? run_command(arena, target, strings_skip(words, 2)) : EXIT_FAILURE;
    }
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments)) return EXIT_FAILURE;
    const Target *target = triple_require(arena, arguments.operands.items[0]);
    const char *format = arguments_get(&arguments, "--format");
    const char *text = target ? env_text(arena, target, format ? format : "sh") : NULL;
    return exit_status(text && fputs(text, stdout) >= 0);
}
