/* langc targets */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/run/runner.h"
#include "sysroots/document.h"
#include "sysroots/store.h"

#include <stdio.h>

static const char *state_of(const Sysroot *sysroot) {
    if (!sysroot->root) return "not installed";
    return sysroot->is_bundled ? "bundled" : "installed";
}

int command_targets(Arena *arena, Strings words) {
    static const Syntax syntax = {"targets [--json]", "--json", "", 0, 0};
    static const char row[] = "%-22s %-8s %-14s %s\n";
    if (words_ask_for_help(words))
        return exit_status(printf("usage: langc %s\n", syntax.usage) > 0);
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments) || !store_check_format(arena))
        return EXIT_FAILURE;
    bool as_json = arguments_get(&arguments, "--json");
    json_t *list = json_array();
    if (!as_json) printf(row, "TARGET", "LIBC", "SYSROOT", "RUNS");
    FOR_EACH (target, target_table()) {
        Sysroot sysroot;
        sysroot_find(arena, target, &sysroot);
        const char *libc = target->platform->libc_name;
        if (!as_json)
            printf(row, target->name, libc, state_of(&sysroot), runner_name(arena, target));
        json_array_append_new(list,
                              json_pack("{ss ss ss ss ss}", "name", target->name, "triple",
                                        target->triple, "libc", libc, "sysroot", state_of(&sysroot),
                                        "runner", runner_name(arena, target)));
    }
    const char *text = document_text(arena, list);
    if (as_json) fputs(text, stdout);
    return EXIT_SUCCESS;
}
