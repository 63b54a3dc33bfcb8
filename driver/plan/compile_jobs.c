#include "driver/plan/compile_jobs.h"

#include "compiler/bridge/bridge.h"
#include "driver/plan/clang_command.h"
#include "driver/plan/input_check.h"
#include "driver/plan/resource_job.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include "compiler/codegen/jit_module.h"
#include "compiler/pipeline/pipeline.h"
#include "compiler/preamble/preamble.h"
#include "driver/plan/large_source.h"
#include "driver/plan/step_files.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "sysroots/store/store.h"
#include "targets/triple.h"

#include <string.h>

static const char *input_of(Strings step) {
    return step.items[step.count - 1];
}

static bool is_assembler(Strings step) {
    return text_equal(step.items[1], "-cc1as");
}

/* Windows programs spell system headers in any case, and mingw-w64 has them in one. */
static const char *caseless_folder(Arena *arena, const Toolchain *toolchain) {
    bool is_mingw =
        toolchain->target->platform->system == OS_WINDOWS && toolchain->origin == ORIGIN_LANGC;
    return is_mingw ? path_join(arena, toolchain->layout.root, "usr/include") : NULL;
}

static const char *import_cache_folder(Arena *arena, const Options *options) {
    if (options_say(options, OPTION_IMPORT_CACHE, "-fno-import-cache")) return NULL;
    const char *own = process_setting("LANGC_IMPORT_CACHE");
    return own ? own : cache_path(arena, "imports");
}

/* Precompiling costs as much again as reading. It pays for a program in one file, which is edited
 * and built again and again, and not for the files of a project, whose first lines all differ. */
static bool keeps_headers(const Options *options) {
    return options->goal == GOAL_LINK && options->sources.count == 1 &&
           !options_say(options, OPTION_HEADER_CACHE, "-fno-header-cache") &&
           !options_say(options, OPTION_IMPORT_CACHE, "-fno-import-cache");
}

static bool run_step(Arena *arena, const Plan *plan, Strings step) {
    const char *input = input_of(step);
    if (is_assembler(step)) return input_check_text(input, true) && bridge_assemble(arena, step);
    ClangInputs inputs = {.caseless_folder = caseless_folder(arena, plan->toolchain)};
    if (text_equal(step.items[step.count - 2], "ir") &&
        !input_load_module(arena, plan, input, &inputs.module))
        return false;
    if (plan->options->given[OPTION_JIT]) inputs.module = jit_module_prepare_bytes(inputs.module);
    return (keeps_headers(plan->options) &&
            preamble_compile(arena, step, &inputs, import_cache_folder(arena, plan->options))) ||
           compile_with_helpers(arena, plan->toolchain->target, step, inputs);
}

static bool run_pipeline(Arena *arena, const Job *job) {
    return pipeline_run(arena, job->work);
}

/* Makes the job one for langc's own compiler, which reads the flags from clang's step. */
static void use_pipeline(const Plan *plan, const Source *source, Job *job) {
    const Options *options = plan->options;
    const char *const *given = options->given;
    Strings step = job->commands.items[0];
    Compilation *compilation = ARENA_NEW(plan->arena, Compilation);
    *compilation = (Compilation){
        .language = source->kind->language,
        .step = step,
        .target = plan->toolchain->target,
        .library = installation_path(plan->arena, "library"),
        .final_output = given[OPTION_OUTPUT],
        .caseless_folder = caseless_folder(plan->arena, plan->toolchain),
        .emission = given[OPTION_EMIT] ? emission_named(given[OPTION_EMIT]) : EMIT_NOTHING,
        .has_runtime_checks = !options_say(options, OPTION_RUNTIME_CHECKS, "-fno-runtime-checks"),
        .is_freestanding = given[OPTION_NO_STANDARD_FILES] || given[OPTION_NO_DEFAULT_LIBRARIES] ||
                           given[OPTION_NO_LIBC],
        .is_running = given[OPTION_RUNNING],
        .is_for_jit = given[OPTION_JIT],
        .is_for_link = options->goal == GOAL_LINK && !given[OPTION_RELOCATABLE],
        .cache_folder = import_cache_folder(plan->arena, options),
        .reports_json = given[OPTION_JSON],
        .reports_times = given[OPTION_TIME_REPORT],
        .is_verbose = given[OPTION_VERBOSE],
    };
    job->tool = "langc";
    job->work = compilation;
    job->run = run_pipeline;
    job->advise = NULL;
    job->leaves_process_usable = false; /* compile-time units may do anything to it */
}

static bool run_compile(Arena *arena, const Job *job) {
    FOR_EACH (step, job->commands)
        if (!run_step(arena, job->work, *step)) return false;
    return true;
}

static void advise_on_compile(Arena *arena, const Job *job, const char *errors) {
    const Plan *plan = job->work;
    const Toolchain *toolchain = plan->toolchain;
    const char *input = input_of(job->commands.items[0]);
    /* LLVM's complaints about bitcode do not say which file they are about. */
    if (path_is_bitcode(arena, input) && !strstr(errors, input))
        report_help("that is about %s; if it may be damaged, make it again from its source", input);
    if (!strstr(errors, "' file not found")) return;
    if (toolchain->target->platform->libc == LIBC_NONE)
        report_help("%s has no C library, only the headers of freestanding C",
                    toolchain->target->name);
    else if (options_use_cxx(plan->options) && !toolchain->layout.cxx_header_folders.count)
        report_help("there is no C++ library for %s in %s", toolchain->target->name,
                    toolchain->layout.root);
    else if (toolchain->origin == ORIGIN_LANGC && strstr(errors, "#include <"))
        toolchain_advise_on_library(arena, toolchain, NULL);
}

static bool check_step(const Plan *plan, Strings step) {
    if (step.count < 3 || !text_is_one_of(step.items[1], "-cc1 -cc1as")) {
        report_error("these flags need another program, %s, and langc starts none",
                     path_name(step.items[0]));
        return FAIL_HELP("leave out -fno-integrated-as, or the flag that asks for that tool");
    }
    const Target *target = plan->toolchain->target;
    const char **triple = strings_after(step, "-triple");
    if (!triple || triple_suits(plan->arena, *triple, target) || text_ends_with(*triple, "-code16"))
        return true;
    report_error("the flags ask for code for %s, but the target is %s", *triple, target->name);
    return FAIL_HELP("choose the target with -target alone; `langc targets` lists them");
}

/* `sources` are those of the steps, though clang may have found nothing to do for some. */
static bool add_jobs(Plan *plan, ClangSteps steps, const Source *sources) {
    Arena *arena = plan->arena;
    Job job = {0};
    const char *source = NULL;
    const char *previous_output = NULL;
    FOR_EACH (step, steps) {
        if (!source) source = input_of(step->words);
        else if (previous_output) step->words.items[step->words.count - 1] = previous_output;
        step_check_inputs(plan, step->words);
        previous_output = step_redirect_outputs(plan, step, source);
        VECTOR_PUSH(arena, &job.commands, step->words);
        if (!step->ends_source) continue;
        job.tool = "clang";
        job.activity = text_format(arena, "compiling %s", source);
        job.weight = file_size(source);
        job.work = plan;
        job.run = run_compile;
        job.leaves_process_usable = true;
        job.advise = advise_on_compile;
        while (!text_equal(sources->path, source)) sources++;
        if (sources->kind->is_ours && job.commands.count > 1)
            return FAIL("these flags compile in stages that %s does not have", source);
        if (sources->kind->is_ours) use_pipeline(plan, sources, &job);
        if (sources->kind->is_resource &&
            !resource_job_adopt(plan, caseless_folder(arena, plan->toolchain), &job))
            return false;
        sources++;
        VECTOR_PUSH(arena, &plan->compiles, job);
        job = (Job){0};
        source = NULL;
    }
    return true;
}

static bool check_cxx_library(const Plan *plan) {
    const char *asked = plan->options->given[OPTION_CXX_LIBRARY];
    const char *present = plan->toolchain->layout.cxx_library;
    if (!asked || text_equal(asked, "platform") ||
        (present && text_equal(asked, text_format(plan->arena, "lib%s", present))))
        return true;
    report_error("%s has no %s", plan->toolchain->target->name, asked);
    return FAIL_HELP("leave out -stdlib=%s", asked);
}

static bool has_flags_for_clang(const Options *options) {
    FOR_EACH (flag, options->passed)
        if (!flag->only_links) return true;
    return false;
}

static bool ask_clang(Plan *plan, size_t first, size_t count, ClangSteps *steps) {
    if (!bridge_clang_steps(plan->arena, clang_command_for(plan, first, count), steps))
        return false;
    FOR_EACH (step, *steps) {
        if (!check_step(plan, step->words)) return false;
        if (!is_assembler(step->words) && step->ends_source) plan->settings = step->words;
    }
    return true;
}

static bool add_all_jobs(Plan *plan) {
    const Options *options = plan->options;
    size_t total = options->sources.count;
    /* clang's driver takes time in the square of its sources. But it writes -MJ's file itself,
     * afresh at each call, so that needs one call, and the check comes first. */
    size_t batch = 200;
    if (options->given[OPTION_COMPILE_RECORD]) {
        staging_guard(&plan->staging, options->given[OPTION_COMPILE_RECORD]);
        if (!staging_check(&plan->staging)) return false;
        batch = total;
    }
    for (size_t first = 0; first < total; first += batch) {
        ClangSteps steps = {0};
        if (interrupt_pending() ||
            !ask_clang(plan, first, total - first < batch ? total - first : batch, &steps) ||
            !add_jobs(plan, steps, &options->sources.items[first]))
            return false;
    }
    return options->goal == GOAL_COMPILE || plan->objects.count == total ||
           FAIL("with these flags, not every source gives something to link");
}

bool plan_compile_jobs(Plan *plan) {
    const Options *options = plan->options;
    if (!check_cxx_library(plan) || !add_all_jobs(plan)) return false;
    /* A link has no front-end command to read if nothing is compiled, or only assembly. */
    bool needs_settings = plan->toolchain->target->board || has_flags_for_clang(options);
    if (options->goal == GOAL_COMPILE || plan->settings.count || !needs_settings) return true;
    return ask_clang(plan, 0, 0, &(ClangSteps){0});
}
