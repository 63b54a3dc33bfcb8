/* langc dlltool: makes a DLL's import library from a .def file.
 *
 * LLVM's dlltool carries on past a flag that it does not know, so it gets only those read here. */
#include "compiler/bridge/archives.h"
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/jobs/staging.h"
#include "driver/tools/bfd_names.h"
#include "driver/tools/tool.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/report.h"

#define USAGE "dlltool [-m MACHINE] -d FILE.def -l LIBRARY [-D NAME.dll] [-k]"
#define DEFAULT_MACHINE_FLAG "--default-machine"
#define MACHINES "i386 i386:x86-64 arm arm64"

static const char help[] =
    "usage: langc " USAGE "\n"
    "       langc dlltool -I LIBRARY [--identify-strict]\n"
    "\n"
    "  -d, --input-def FILE     what the DLL exports\n"
    "  -l, --output-lib FILE    the import library to write\n"
    "  -D, --dllname NAME       the DLL, in place of the .def file's LIBRARY line\n"
    "  -m, --machine MACHINE    i386, i386:x86-64 (the default), arm or arm64\n"
    "  -k, --kill-at            import i386 functions without their @N\n"
    "  --no-leading-underscore  leave i386 symbols as they are written\n"
    "  -I, --identify LIBRARY   print the DLLs that an import library stands for\n"
    "  --identify-strict        and fail if there are several\n"
    "  -S, --as, -f, --as-flags, -t, --temp-prefix\n"
    "                           each takes a value and has no effect: no assembler is run\n";

static const Syntax syntax = {
    .usage = USAGE,
    .switches = "-k --kill-at --no-leading-underscore --identify-strict",
    .valued_flags = "-d --input-def --def -l --output-lib -D --dllname -m --machine -I --identify "
                    "-S --as -f --as-flags -t --temp-prefix " DEFAULT_MACHINE_FLAG,
};

/* The value of a flag with several spellings, or NULL. */
static const char *value_of(Arena *arena, const Arguments *arguments, const char *spellings) {
    Strings names = strings_split(arena, spellings, " ");
    FOR_EACH (name, names)
        if (arguments_get(arguments, *name)) return arguments_get(arguments, *name);
    return NULL;
}

static void pass_switches(Arena *arena, const Arguments *arguments, Strings *command) {
    Strings switches = strings_split(arena, syntax.switches, " ");
    FOR_EACH (name, switches)
        if (arguments_get(arguments, *name)) strings_add(arena, command, *name);
}

static bool write_library(Arena *arena, Strings command, const char *definition,
                          const char *library) {
    Staging staging = staging_new(arena);
    staging_protect(&staging, definition);
    STRINGS_ADD(arena, &command, "-d", definition, "-l",
                staging_output(&staging, library, OUTPUT_BINARY));
    interrupt_defer();
    bool succeeded =
        staging_check(&staging) && staging_begin(&staging) &&
        (bridge_dlltool(command) || FAIL("cannot make %s from %s", library, definition)) &&
        staging_commit(&staging);
    staging_end(&staging);
    return succeeded;
}

static bool make_library(Arena *arena, const Arguments *arguments, Strings command) {
    const char *definition = value_of(arena, arguments, "-d --input-def --def");
    const char *library = value_of(arena, arguments, "-l --output-lib");
    const char *machine = value_of(arena, arguments, "-m --machine " DEFAULT_MACHINE_FLAG);
    const char *dll = value_of(arena, arguments, "-D --dllname");
    if (!definition || !library) {
        report_error("dlltool needs a .def file (-d) and a library to write (-l)");
        return FAIL_HELP("usage: langc " USAGE);
    }
    if (machine && !text_is_one_of(machine, MACHINES)) {
        report_error("unknown machine '%s'", machine);
        return FAIL_HELP("-m takes one of: " MACHINES);
    }
    if (!file_exists(definition)) return FAIL_SYSTEM("cannot read %s", definition);
    STRINGS_ADD(arena, &command, "-m", machine ? machine : "i386:x86-64");
    if (dll) STRINGS_ADD(arena, &command, "-D", dll);
    return write_library(arena, command, definition, library);
}

static bool run(Arena *arena, Strings words) {
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments)) return false;
    Strings command = {0};
    strings_add(arena, &command, "dlltool");
    pass_switches(arena, &arguments, &command);
    const char *examined = value_of(arena, &arguments, "-I --identify");
    if (!examined) return make_library(arena, &arguments, command);
    if (value_of(arena, &arguments, "-d --input-def --def -l --output-lib"))
        return FAIL("-I only reads a library; it does not go with -d or -l");
    STRINGS_ADD(arena, &command, "-I", examined);
    return bridge_dlltool(command) || FAIL("cannot identify the DLL of %s", examined);
}

/* LLVM's dlltool has a name of its own for one of them. */
static const char *machine_of(const Target *target) {
    return target->architecture == &arch_aarch64 ? "arm64"
                                                 : bfd_names_of(target->architecture)->name;
}

int command_dlltool(Arena *arena, Strings words) {
    const Target *target = NULL;
    if (!tool_take_target(arena, &words, &target)) return EXIT_FAILURE;
    if (target && target->platform->system != OS_WINDOWS)
        return exit_status(FAIL("dlltool is for Windows, and %s is not", target->name));
    Strings all = {0};
    strings_add_all(arena, &all, words);
    if (target) STRINGS_ADD(arena, &all, DEFAULT_MACHINE_FLAG, machine_of(target));
    return tool_main(arena, &(Tool){"dlltool", help, run}, all);
}
