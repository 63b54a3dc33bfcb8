#include "driver/plan/step_files.h"

#include "support/path.h"

static const char folder_flags[] =
    "-I -isystem -idirafter -iquote -iwithprefix -iwithprefixbefore -c-isystem -cxx-isystem";

static void guard_joined_folder(Plan *plan, const char **word) {
    static const char *const flags[] = {"-I", "-isystem", "-idirafter", "-iquote"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const char *folder = text_after(*word, flags[i]);
        const char *guarded = folder && *folder ? plan_guard_folder(plan, folder) : folder;
        if (folder && !text_equal(guarded, folder))
            *word = text_format(plan->arena, "%s%s", flags[i], guarded);
    }
}

void step_check_inputs(Plan *plan, Strings step) {
    for (size_t i = 0; i + 1 < step.count; i++) {
        const char **word = &step.items[i];
        if (**word != '-') continue;
        if (text_is_one_of(*word, "-include -imacros -include-pch"))
            staging_protect(&plan->staging, word[1]);
        else if (text_is_one_of(*word, folder_flags)) word[1] = plan_guard_folder(plan, word[1]);
        else guard_joined_folder(plan, word);
    }
}

/* A flag that ends with "=" has the path in the same word. */
static const struct {
    const char *flag;
    OutputKind kind;
    bool stays; /* the object records its path, or it is wanted after a failure too */
} side_outputs[] = {
    {"-dependency-file", OUTPUT_REPORT, false},
    {"-split-dwarf-output", OUTPUT_BINARY, false},
    {"-stack-usage-file", OUTPUT_REPORT, false},
    {"-ftime-trace=", OUTPUT_REPORT, false},
    {"-opt-record-file", OUTPUT_REPORT, false},
    {"-coverage-notes-file=", OUTPUT_REPORT, true},
    {"-serialize-diagnostic-file", OUTPUT_REPORT, true},
    {"-stats-file=", OUTPUT_REPORT, true},
};

static void redirect_side_outputs(Plan *plan, Strings step) {
    for (size_t i = 0; i + 1 < step.count; i++) {
        for (size_t j = 0; j < COUNT_OF(side_outputs); j++) {
            const char *flag = side_outputs[j].flag;
            const char *rest = text_after(step.items[i], flag);
            bool is_joined = rest && text_ends_with(flag, "=");
            if (!rest || (*rest && !is_joined)) continue;
            const char *path = is_joined ? rest : step.items[i + 1];
            if (text_equal(path, "-")) continue;
            if (side_outputs[j].stays) staging_guard(&plan->staging, path);
            else path = staging_output(&plan->staging, path, side_outputs[j].kind);
            step.items[i + !is_joined] =
                text_format(plan->arena, "%s%s", is_joined ? flag : "", path);
        }
    }
}

static OutputKind kind_of_output(const Plan *plan, Strings step) {
    if (plan->options->given[OPTION_EMIT]) return OUTPUT_BINARY;
    if (strings_contain(step, "-E")) return OUTPUT_SOURCE;
    return strings_contain(step, "-S") || strings_contain(step, "-emit-llvm") ? OUTPUT_ASSEMBLY
                                                                              : OUTPUT_BINARY;
}

const char *step_redirect_outputs(Plan *plan, const ClangStep *step, const char *source) {
    Arena *arena = plan->arena;
    redirect_side_outputs(plan, step->words);
    const char **output = strings_after(step->words, "-o");
    if (!output) return NULL;
    bool feeds_last_job = step->ends_source && plan->options->goal != GOAL_COMPILE;
    if (step->makes_temporary || (feeds_last_job && !plan->options->given[OPTION_SAVE_TEMPS])) {
        const char *name = text_equal(source, "-") ? "stdin" : path_name(source);
        *output = staging_temporary(&plan->staging,
                                    text_format(arena, "%s%s", name, path_extension(*output)));
    } else if (!text_equal(*output, "-")) {
        *output = staging_output(&plan->staging, *output, kind_of_output(plan, step->words));
    }
    if (feeds_last_job) strings_add(arena, &plan->objects, *output);
    return *output;
}
