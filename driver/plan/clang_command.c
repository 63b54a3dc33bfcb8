#include "driver/plan/clang_command.h"

#include "support/path.h"
#include "sysroots/store/store.h"

/* clang calls a flag unused, and -Werror makes that fatal, unless it stands between these. */
static const char quiet_start[] = "--start-no-unused-arguments";
static const char quiet_end[] = "--end-no-unused-arguments";

static void add_system_folders(Arena *arena, Strings *command, Strings folders) {
    FOR_EACH (folder, folders)
        STRINGS_ADD(arena, command, "-Xclang", "-internal-isystem", "-Xclang", *folder);
}

static void add_headers(const Plan *plan, Strings *command) {
    Arena *arena = plan->arena;
    const char *const *given = plan->options->given;
    const Layout *layout = &plan->toolchain->layout;
    STRINGS_ADD(arena, command, "-nostdinc");
    if (given[OPTION_NO_INCLUDES]) return;
    Strings builtin = {0};
    if (!given[OPTION_NO_BUILTIN_INCLUDES])
        strings_add(arena, &builtin, path_join(arena, plan->toolchain->resources, "include"));
    Strings libc = given[OPTION_NO_LIBC_INCLUDES] ? (Strings){0} : layout->header_folders;
    if (!given[OPTION_NO_LIBC_INCLUDES] && !given[OPTION_NO_CXX_INCLUDES])
        FOR_EACH (folder, layout->cxx_header_folders)
            STRINGS_ADD(arena, command, "-stdlib++-isystem", *folder);
    /* musl has its own stddef.h and its kin, and its other headers count on getting those. */
    bool libc_first = plan->toolchain->target->platform->libc == LIBC_MUSL;
    add_system_folders(arena, command, libc_first ? libc : builtin);
    add_system_folders(arena, command, libc_first ? builtin : libc);
}

/* Ahead of the user's flags, which can therefore undo them. */
static void add_defaults(const Plan *plan, Strings *command) {
    Arena *arena = plan->arena;
    const Toolchain *toolchain = plan->toolchain;
    const Options *options = plan->options;
    STRINGS_ADD(arena, command, quiet_start, "-target", toolchain->target->triple, "-resource-dir",
                toolchain->resources);
    /* Together these keep clang from looking around the host for a GCC or for settings. */
    STRINGS_ADD(arena, command, "--no-default-config",
                text_format(arena, "--sysroot=%s", toolchain->layout.root),
                text_format(arena, "--gcc-toolchain=%s", toolchain->resources));
    STRINGS_ADD(arena, command, "-fno-temp-file"); /* outputs are staged already */
    if (toolchain->target->flags)
        strings_add_all(arena, command, strings_split(arena, toolchain->target->flags, " "));
    if (options->given[OPTION_VERBOSE]) STRINGS_ADD(arena, command, "-Xclang", "-v");
    add_headers(plan, command);
    STRINGS_ADD(arena, command, quiet_end);
}

static void add_user_flags(const Plan *plan, Strings *command) {
    Arena *arena = plan->arena;
    bool links = plan->options->goal == GOAL_LINK;
    FOR_EACH (flag, plan->options->passed) {
        if (flag->only_links && links) continue;
        if (flag->also_links) STRINGS_ADD(arena, command, quiet_start);
        strings_add_all(arena, command, flag->words);
        if (flag->also_links) STRINGS_ADD(arena, command, quiet_end);
    }
}

/* Names the files that come beside the objects as clang would if it did the link itself. */
static void add_side_outputs(const Plan *plan, Strings *command) {
    Arena *arena = plan->arena;
    const char *const *given = plan->options->given;
    const char *output = given[OPTION_OUTPUT];
    STRINGS_ADD(arena, command, quiet_start);
    if (!given[OPTION_DUMP_PREFIX])
        STRINGS_ADD(arena, command, "-dumpdir", text_format(arena, "%s-", output ? output : "a"));
    if (output && given[OPTION_DEPENDENCIES] && !given[OPTION_DEPENDENCY_FILE])
        STRINGS_ADD(arena, command, "-MF", path_with_extension(arena, output, ".d"));
    if (output && given[OPTION_DEPENDENCIES] && !given[OPTION_DEPENDENCY_TARGET])
        STRINGS_ADD(arena, command, "-MQ", output);
    STRINGS_ADD(arena, command, "-c", quiet_end);
}

static const char *language_of(const Options *options, const Source *source) {
    const char *language = source->kind->language;
    /* Only so that clang's driver works out the flags. */
    if (source->kind->is_ours || source->kind->is_resource) return "c";
    /* As g++ does, `langc c++` reads C file names as C++. */
    if (!options_say(options, OPTION_CXX, "g++") || source->has_explicit_language) return language;
    if (text_equal(language, "c")) return "c++";
    return text_equal(language, "c-header") ? "c++-header" : language;
}

static Strings command_start(const Plan *plan) {
    Strings command = {0};
    STRINGS_ADD(plan->arena, &command, installation_executable(plan->arena),
                options_say(plan->options, OPTION_CXX, "g++") ? "--driver-mode=g++"
                                                              : "--driver-mode=gcc");
    add_defaults(plan, &command);
    return command;
}

Strings clang_command_for_runtime(const Plan *plan, const char *source, const char *object) {
    Strings command = command_start(plan);
    /* The processor's flags, because a linker refuses objects for different calling conventions. */
    FOR_EACH (flag, plan->options->passed)
        if (text_starts_with(flag->words.items[0], "-m"))
            strings_add_all(plan->arena, &command, flag->words);
    STRINGS_ADD(plan->arena, &command, "-Qunused-arguments", "-w", "-fPIC", "-c", "-o", object,
                "-x", "c", source);
    return command;
}

Strings clang_command_for(const Plan *plan, size_t first, size_t count) {
    Arena *arena = plan->arena;
    const Options *options = plan->options;
    Strings command = command_start(plan);
    if (first) STRINGS_ADD(arena, &command, "-Qunused-arguments"); /* said once already */
    add_user_flags(plan, &command);
    if (options->goal != GOAL_COMPILE) {
        add_side_outputs(plan, &command);
    } else {
        if (options->given[OPTION_ASSEMBLY]) STRINGS_ADD(arena, &command, "-S");
        /* Its output goes where that of -E would. */
        if (options->given[OPTION_EMIT]) STRINGS_ADD(arena, &command, "-E");
        if (options->given[OPTION_JIT])
            STRINGS_ADD(arena, &command, quiet_start, "-c", "-fPIE", "-femulated-tls", quiet_end);
        if (options->given[OPTION_OUTPUT])
            STRINGS_ADD(arena, &command, "-o", options->given[OPTION_OUTPUT]);
    }
    /* input_load_module judges triples; clang would warn of any difference in spelling. */
    STRINGS_ADD(arena, &command, quiet_start, "-Wno-override-module");
    /* C++, because it has a use for nearly every flag. */
    if (!count) STRINGS_ADD(arena, &command, "-x", "c++", "/dev/null");
    for (size_t i = first; i < first + count; i++) {
        const Source *source = &options->sources.items[i];
        STRINGS_ADD(arena, &command, "-x", language_of(options, source), source->path);
    }
    return command;
}
