/* langc sysroot */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "support/interrupt.h"
#include "support/report.h"
#include "sysroots/install.h"
#include "sysroots/manifest.h"
#include "sysroots/store.h"
#include "targets/triple.h"

#include <stdio.h>

static bool list(Arena *arena, const Arguments *arguments) {
    (void)arguments;
    FOR_EACH (target, target_table()) {
        Sysroot sysroot;
        Manifest manifest;
        if (!sysroot_find(arena, target, &sysroot)) return false;
        if (!sysroot.root) continue;
        if (!manifest_read(arena, sysroot.root, &manifest)) return false;
        printf("%-22s %4zu MB  %s\n", target->name, (manifest.size + 999999) / 1000000,
               sysroot.root);
    }
    return true;
}

static bool print_path(Arena *arena, const Arguments *arguments) {
    const Target *target = triple_require(arena, arguments->operands.items[0]);
    Sysroot sysroot;
    return target && sysroot_require(arena, target, &sysroot) && puts(sysroot.root) >= 0;
}

static bool install(Arena *arena, const Arguments *arguments) {
    bool bundle = arguments_get(arguments, "--bundle");
    VECTOR(const Target *) targets = {0};
    FOR_EACH (spelling, arguments->operands) {
        const Target *target = triple_require(arena, *spelling);
        if (!target) return false;
        VECTOR_PUSH(arena, &targets, target);
    }
    FOR_EACH (target, target_table())
        if (bundle && !arguments->operands.count && target->bundled)
            VECTOR_PUSH(arena, &targets, target);
    if (!targets.count) return FAIL("name a target to install; `langc targets` lists them");
    if (!bundle && !store_create(arena)) return false;
    interrupt_defer();
    FOR_EACH (target, targets) {
        if (!sysroot_install(arena, *target,
                             bundle ? installation_path(arena, "") : store_path(arena, "")))
            return false;
        printf("installed %s\n", (*target)->name);
    }
    return true;
}

static const struct {
    const char *name;
    bool (*run)(Arena *arena, const Arguments *arguments);
    Syntax syntax;
} actions[] = {
    {"list", list, {"sysroot list", "", "", 0, 0}},
    {"path", print_path, {"sysroot path TARGET", "", "", 1, 1}},
    {"install", install, {"sysroot install [--bundle] TARGET...", "--bundle", "", 0, SIZE_MAX}},
};

static int print_usage(void) {
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        printf("%s langc %s\n", i ? "      " : "usage:", actions[i].syntax.usage);
    return EXIT_SUCCESS;
}

int command_sysroot(Arena *arena, Strings words) {
    if (words_ask_for_help(words) || words_ask_for_help(strings_skip(words, 1)))
        return print_usage();
    for (size_t i = 0; words.count && i < COUNT_OF(actions); i++) {
        if (!text_equal(words.items[0], actions[i].name)) continue;
        Arguments arguments;
        return exit_status(
            arguments_parse(arena, &actions[i].syntax, strings_skip(words, 1), &arguments) &&
            actions[i].run(arena, &arguments));
    }
    if (words.count) report_error("`langc sysroot` has no action '%s'", words.items[0]);
    else report_error("`langc sysroot` needs an action");
    report_help("`langc sysroot --help` lists them");
    return EXIT_FAILURE;
}
