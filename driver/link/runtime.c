#include "driver/link/runtime.h"

#include "compiler/bridge/bridge.h"
#include "compiler/codegen/symbols.h"
#include "compiler/pipeline/pipeline.h"
#include "driver/plan/clang_command.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <string.h>

typedef struct {
    bool has_underscores;
    bool has_lang, has_main, has_units, runs_units;
    bool uses_halves, has_halves;
} Survey;

static void note_symbol(void *context, Bytes symbol, bool is_defined) {
    Survey *survey = context;
    char name[32] = "";
    size_t skipped = survey->has_underscores && symbol.size && *symbol.data == '_';
    /* An archive may have hundreds of thousands, most of them C++'s. */
    if (symbol.size < 4 || symbol.data[skipped + 1] == 'Z') return;
    strncat(name, symbol.data + skipped,
            symbol.size - skipped < sizeof name ? symbol.size - skipped : sizeof name - 1);
    name[strcspn(name, "@")] = '\0';
    if (text_equal(name, SYMBOL_LANG_OBJECT))
        *(is_defined ? &survey->has_lang : &survey->runs_units) = true;
    if (text_is_one_of(name, "__extendhfsf2 __extendhfdf2 __truncsfhf2 __truncdfhf2"))
        *(is_defined ? &survey->has_halves : &survey->uses_halves) = true;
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

static void insert_word(Arena *arena, Strings *words, size_t index, const char *word) {
    strings_add(arena, words, word);
    memmove((void *)&words->items[index + 1], (void *)&words->items[index],
            (words->count - 1 - index) * sizeof word);
    words->items[index] = word;
}

/* Each just ahead of its object, where joining them would put it. */
static Strings add_parts(Arena *arena, const LinkLine *line, Strings *words) {
    Strings parts = {0};
    FOR_EACH (object, line->plan->objects) {
        for (size_t number = 1; file_exists(pipeline_part_path(arena, *object, number)); number++) {
            strings_add(arena, &parts, pipeline_part_path(arena, *object, number));
            size_t index = 1;
            while (index < words->count && !text_equal(words->items[index], *object)) index++;
            insert_word(arena, words, index, parts.items[parts.count - 1]);
        }
    }
    return parts;
}

static bool add_runtime(Arena *arena, const LinkLine *line, const char *name, Strings *words) {
    const char *object = text_format(arena, "%s.%s.o", line->spare_object, name);
    /* Ahead of the libraries, which may have their own: mingw-w64's `main` calls WinMain. */
    insert_word(arena, words, 1, object);
    const char *library = installation_path(arena, "library");
    ClangSteps steps = {0};
    if (!bridge_clang_steps(
            arena,
            clang_command_for_runtime(line->plan,
                                      text_format(arena, "%s/runtime/%s", library, name), object),
            &steps))
        return false;
    if (text_ends_with(name, ".c")) return bridge_compile(steps.items[0].words, &(ClangInputs){0});
    return pipeline_run(arena, &(Compilation){.language = "lang",
                                              .step = steps.items[0].words,
                                              .target = line->target,
                                              .library = library});
}

static bool links_users_dll(const LinkLine *line) {
    FOR_EACH (path, line->user.binaries)
        if (!path_below(*path, line->layout->root) && strcasestr(path_name(*path), ".dll"))
            return true;
    return false;
}

/* What lets an exception cross between modules that each have a static C++ runtime. */
static bool add_dll_exceptions(Arena *arena, const LinkLine *line, Strings *words) {
    bool has_cxx = line->has_cxx_library || strings_contain(line->user.words, "-lstdc++") ||
                   strings_contain(line->user.words, "-lc++");
    if (line->target->platform->system != OS_WINDOWS ||
        line->plan->toolchain->origin != ORIGIN_LANGC || !has_cxx ||
        (!line->is_shared && !links_users_dll(line)))
        return true;
    if (line->is_shared)
        STRINGS_ADD(arena, words, "--wrap=__cxa_get_globals", "--wrap=__cxa_get_globals_fast");
    else STRINGS_ADD(arena, words, "-Xlink=-export:__cxa_get_globals");
    if (line->is_shared && !add_runtime(arena, line, "dll_exceptions.c", words)) return false;
    /* The others unwind through the system, which knows every module. */
    if (line->target->architecture->bits != 32) return true;
    STRINGS_ADD(arena, words, "--wrap=_Unwind_Find_FDE");
    return add_runtime(arena, line, "dll_frames.c", words);
}

bool link_add_runtime(Arena *arena, const LinkLine *line, Strings *words) {
    if (line->is_relocatable) return true;
    if (!add_dll_exceptions(arena, line, words)) return false;
    const Platform *platform = line->target->platform;
    bool is_freestanding =
        !line->is_shared && (!line->has_start_files || platform->libc == LIBC_NONE);
    Survey survey = {.has_underscores =
                         platform->format == FORMAT_COFF && line->target->architecture->bits == 32};
    survey_files(&survey, line->plan->objects, false);
    survey_files(&survey, add_parts(arena, line, words), false);
    survey_files(&survey, line->user.binaries, false);
    if (survey.uses_halves && !survey.has_halves && !target_has_float16(line->target) &&
        !add_runtime(arena, line, "half_calls.lang", words))
        return false;
    if (!survey.has_lang) return true;
    if (platform->libc == LIBC_GLIBC && line->has_default_libraries && !line->given[OPTION_NO_LIBC])
        STRINGS_ADD(arena, words, "--as-needed", "-lm");
    if (!is_freestanding) {
        bool wants_main = !line->is_shared &&
                          !options_say(line->plan->options, OPTION_EXECUTION_MODEL, "reactor");
        /* A weak one in every object would keep the linker from taking the real one out of an
         * archive. */
        return survey.has_main || !wants_main || add_runtime(arena, line, "main.c", words);
    }
    if (survey.has_units && !survey.runs_units) survey_files(&survey, line->user.binaries, true);
    if (!survey.has_units || survey.runs_units) return true;
    report_error("this program has units or initialisers to run at start-up, but no start files to "
                 "run them");
    return FAIL_HELP("call `v_run_units();` from `_start`");
}
