/* langc targets */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "driver/run/emulator.h"
#include "sysroots/store/document.h"
#include "sysroots/store/store.h"
#include "sysroots/store/sysroot.h"

#include <stdio.h>

typedef struct {
    const char *libc, *state;
    Strings features;
    Emulator emulator;
    bool can_run;
    const char *lack; /* if it cannot */
} Row;

static Row row_for(Arena *arena, const Target *target) {
    Sysroot sysroot;
    sysroot_find(arena, target, &sysroot);
    Row row = {.libc = target->platform->libc_name,
               .state = sysroot.root ? "installed" : "-",
               .features = strings_split(arena, target->platform->features, " "),
               .emulator = emulator_for(arena, target)};
    if (target->glibc) row.libc = text_format(arena, "%s 2.%u", row.libc, target->glibc);
    if (sysroot.is_bundled) row.state = "bundled";
    row.can_run =
        !target->cannot_run && (!row.emulator.name || emulator_find(arena, target, &row.lack));
    return row;
}

static const char *how_it_runs(Arena *arena, const Target *target, const Row *row) {
    if (target->cannot_run) return "untested: no emulator";
    if (!row->can_run) return text_format(arena, "untested: needs %s", row->lack);
    return row->emulator.name ? row->emulator.name : "native";
}

static json_t *as_json(const Target *target, const Row *row) {
    json_t *features = json_array();
    FOR_EACH (feature, row->features) json_array_append_new(features, json_string(*feature));
    return json_pack("{ss ss ss so sb sb ss? sb}", "name", target->name, "triple", target->triple,
                     "libc", row->libc, "supports", features, "installed",
                     !text_equal(row->state, "-"), "bundled", text_equal(row->state, "bundled"),
                     "emulator", target->cannot_run ? NULL : row->emulator.name, "runs_here",
                     row->can_run);
}

int command_targets(Arena *arena, Strings words) {
    static const Syntax syntax = {"targets [--json]", "--json", "", 0, 0};
    static const char format[] = "%-23s %-11s %-10s %-39s %s\n";
    if (words_ask_for_help(words))
        return exit_status(printf("usage: langc %s\n", syntax.usage) > 0);
    Arguments arguments;
    if (!arguments_parse(arena, &syntax, words, &arguments) || !store_check_format(arena))
        return EXIT_FAILURE;
    json_t *list = arguments_get(&arguments, "--json") ? json_array() : NULL;
    if (!list) printf(format, "TARGET", "LIBC", "SYSROOT", "SUPPORTS", "RUNS");
    FOR_EACH (target, target_table()) {
        Row row = row_for(arena, target);
        if (list) json_array_append_new(list, as_json(target, &row));
        else
            printf(format, target->name, row.libc, row.state, target->platform->features,
                   how_it_runs(arena, target, &row));
    }
    if (list) fputs(document_text(arena, list), stdout);
    return EXIT_SUCCESS;
}
