/* langc sysroot */
#include "driver/commands/commands.h"
#include "driver/sysroot/actions.h"
#include "support/interrupt.h"
#include "support/progress.h"
#include "support/report.h"
#include "targets/triple.h"

#include <locale.h>
#include <stdio.h>

/* clang-format off */
static const struct {
    const char *name;
    Action *run;
    Syntax syntax;
    const char *purpose;
} actions[] = {
    {"list", action_list, {"sysroot list [--json]", "--json", "", 0, 0},
     "shows the installed sysroots and their layers"},
    {"path", action_path, {"sysroot path [--layers] TARGET", "--layers", "", 1, 1},
     "prints a sysroot's folder, and those of its layers"},
    {"install", action_install,
     {"sysroot install [--update] [TARGET...]", "--update --bundle", "", 0, SIZE_MAX},
     "makes sysroots; with no target, all that langc.lock pins"},
    {"add", action_add,
     {"sysroot add TARGET (PACKAGE... | --from FOLDER-OR-ARCHIVE [--name NAME])", "", "--from --name", 1, SIZE_MAX},
     "adds Debian's libraries, or one that you built"},
    {"remove", action_remove,
     {"sysroot remove TARGET [PACKAGE-OR-LAYER... | --all]", "--all", "", 1, SIZE_MAX},
     "removes those, or the sysroot; your own layers go only by name or with --all"},
    {"verify", action_verify, {"sysroot verify [TARGET...]", "", "", 0, SIZE_MAX},
     "checks every file against its hash"},
    {"lock", action_lock, {"sysroot lock TARGET...", "", "", 1, SIZE_MAX},
     "pins what is installed for those targets in langc.lock"},
    {"export", action_export,
     {"sysroot export ((TARGET... | --locked) -o FILE | --all -o FOLDER)", "--locked --all", "-o", 0, SIZE_MAX},
     "writes a pack; with --all, one for every target"},
    {"import", action_import,
     {"sysroot import [--replace] (FILE | URL --sha256 HASH)", "--replace", "--sha256", 1, 1},
     "installs a pack; with --replace, even over layers of your own"},
};
/* clang-format on */

bool targets_named(Arena *arena, Strings spellings, TargetList *targets) {
    FOR_EACH (spelling, spellings) {
        const Target *target = triple_require(arena, *spelling);
        if (!target) return false;
        bool is_new = true;
        FOR_EACH (earlier, *targets) is_new &= *earlier != target;
        if (is_new) VECTOR_PUSH(arena, targets, target);
    }
    return true;
}

void announce(const char *verb, const char *subject) {
    progress_clear();
    printf("%s %s\n", verb, subject);
    fflush(stdout);
}

static int print_usage(void) {
    puts("usage:");
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        printf("  langc %s\n      %s\n", actions[i].syntax.usage, actions[i].purpose);
    return EXIT_SUCCESS;
}

int command_sysroot(Arena *arena, Strings words) {
    if (words_ask_for_help(words) || words_ask_for_help(strings_skip(words, 1)))
        return print_usage();
    /* libarchive gives names in the locale's encoding, and a store must not depend on that. */
    setlocale(LC_CTYPE, "C.UTF-8");
    for (size_t i = 0; words.count && i < COUNT_OF(actions); i++) {
        if (!text_equal(words.items[0], actions[i].name)) continue;
        Arguments arguments;
        interrupt_defer();
        bool done =
            arguments_parse(arena, &actions[i].syntax, strings_skip(words, 1), &arguments) &&
            actions[i].run(arena, &arguments);
        progress_clear();
        return exit_status(done);
    }
    if (words.count) report_error("`langc sysroot` has no action '%s'", words.items[0]);
    else report_error("`langc sysroot` needs an action");
    report_help("`langc sysroot --help` lists them");
    return EXIT_FAILURE;
}
