#include "driver/link/lang_objects.h"

#include "compiler/bridge/bridge.h"
#include "compiler/codegen/symbols.h"
#include "driver/plan/clang_command.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <string.h>

typedef struct {
    bool has_underscores;
    bool has_lang, has_main, has_units, runs_units;
} Survey;

static void note_symbol(void *context, Bytes symbol, bool is_defined) {
    Survey *survey = context;
    char name[32];
    size_t skipped = survey->has_underscores && symbol.size && *symbol.data == '_';
    snprintf(name, sizeof name, "%.*s", (int)(symbol.size - skipped), symbol.data + skipped);
    name[strcspn(name, "@")] = '\0';
    if (text_equal(name, SYMBOL_LANG_OBJECT))
        *(is_defined ? &survey->has_lang : &survey->runs_units) = true;
    if (!is_defined) return;
    survey->has_main |= text_is_one_of(name, "main __main_argc_argv wmain WinMain wWinMain");
    survey->has_units |= text_starts_with(name, SYMBOL_UNITS_PREFIX);
    survey->runs_units |= text_equal(name, SYMBOL_RUNS_UNITS);
}

static void survey_files(Survey *survey, Strings paths, bool opens_members) {
    FOR_EACH (path, paths) {
        Bytes contents;
        if (!file_map(*path, &contents)) continue;
        bridge_visit_symbols(*path, contents, opens_members, note_symbol, survey);
        file_unmap(contents);
    }
}

/* A weak `main` in every object would keep the linker from taking the real one out of an archive.
 */
static bool add_main(Arena *arena, const LinkLine *line, Strings *words) {
    Strings command = clang_command_for_runtime(
        line->plan, installation_path(arena, "library/runtime/main.c"), line->spare_object);
    ClangSteps steps = {0};
    /* First, because mingw-w64's library has a `main` that calls WinMain. */
    Strings rest = strings_skip(*words, 1);
    *words = (Strings){0};
    STRINGS_ADD(arena, words, line->words.items[0], line->spare_object);
    strings_add_all(arena, words, rest);
    return bridge_clang_steps(arena, command, &steps) &&
           bridge_compile(steps.items[0].words, &(ClangInputs){0});
}

bool lang_objects_complete_link(Arena *arena, const LinkLine *line, Strings *words) {
    if (line->is_relocatable) return true;
    const Platform *platform = line->target->platform;
    bool is_freestanding =
        !line->is_shared && (!line->has_start_files || platform->libc == LIBC_NONE);
    Survey survey = {.has_underscores =
                         platform->format == FORMAT_COFF && line->target->architecture->bits == 32};
    survey_files(&survey, line->plan->objects, false);
    survey_files(&survey, line->user.binaries, false);
    if (!survey.has_lang) return true;
    if (platform->libc == LIBC_GLIBC && line->has_default_libraries && !line->given[OPTION_NO_LIBC])
        STRINGS_ADD(arena, words, "--as-needed", "-lm");
    if (!is_freestanding) {
        bool wants_main = !line->is_shared &&
                          !options_say(line->plan->options, OPTION_EXECUTION_MODEL, "reactor");
        return survey.has_main || !wants_main || add_main(arena, line, words);
    }
    if (survey.has_units && !survey.runs_units) survey_files(&survey, line->user.binaries, true);
    if (!survey.has_units || survey.runs_units) return true;
    report_error("this program has units or initialisers to run at start-up, but no start files to "
                 "run them");
    return FAIL_HELP("call `v_run_units();` from `_start`");
}
