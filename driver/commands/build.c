#include "driver/commands/build.h"

#include "compiler/bridge/bridge.h"
#include "driver/commands/commands.h"
#include "driver/commands/queries.h"
#include "driver/plan/plan.h"
#include "support/interrupt.h"
#include "support/report.h"

#include <stdio.h>

/* Build systems look for "clang version" to learn which flags a compiler takes, and Meson takes the
 * first number for clang's. */
static void print_version(FILE *stream, const Target *target) {
    fprintf(stream, "langc clang version %s (langc %s, LLD %s)\nTarget: %s\nThread model: posix\n",
            bridge_llvm_version(), LANGC_VERSION, bridge_llvm_version(), target->triple);
}

static void print_origin(const Toolchain *toolchain) {
    static const char *const origins[] = {
        [ORIGIN_HOST] = "this machine's own headers and libraries",
        [ORIGIN_STAND_IN] = "langc's, standing in because this machine has no development files",
        [ORIGIN_LANGC] = "langc's",
        [ORIGIN_USER] = "from --sysroot",
    };
    fprintf(stderr, "Sysroot: %s (%s)\n", toolchain->layout.root, origins[toolchain->origin]);
}

bool build(Arena *arena, const Options *options, Built *built) {
    Toolchain *toolchain = &built->toolchain;
    const char *const *given = options->given;
    const Target *target = toolchain_target(arena, options);
    if (!target) return false;
    if (given[OPTION_VERSION]) {
        print_version(stdout, target);
        return true;
    }
    if (options->queries.count) return queries_answer(arena, options, target);
    bool talks = given[OPTION_VERBOSE] || given[OPTION_DRY_RUN];
    if (talks) print_version(stderr, target);
    if (!toolchain_find(arena, options, target, toolchain)) return false;
    if (talks) print_origin(toolchain);
    if (given[OPTION_VERBOSE] && !options_have_input(options)) return true;

    interrupt_defer();
    Plan plan;
    if (!plan_make(arena, options, toolchain, &plan)) return false;
    built->libraries = plan.libraries;
    if (!given[OPTION_DRY_RUN]) return plan_carry_out(&plan);
    plan_print(&plan);
    return true;
}

static int parse_and_build(Arena *arena, Strings words, Options *options) {
    if (!options_parse(arena, words, options)) return EXIT_FAILURE;
    if (options->given[OPTION_HELP]) return command_help(arena, (Strings){0});
    return exit_status(build(arena, options, &(Built){0}));
}

int command_cc(Arena *arena, Strings words) {
    return parse_and_build(arena, words, &(Options){0});
}

int command_cxx(Arena *arena, Strings words) {
    return parse_and_build(arena, words, &(Options){.given[OPTION_CXX] = "g++"});
}
