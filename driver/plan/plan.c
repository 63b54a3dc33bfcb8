#include "driver/plan/plan.h"

#include "driver/link/link.h"
#include "driver/plan/compile_jobs.h"
#include "driver/plan/join_job.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <unistd.h>

static bool check_source(const Options *options, const Source *source) {
    if (text_equal(source->kind->language, "none") && !options->given[OPTION_PREPROCESS]) {
        report_error("standard input has no file name to tell its language by");
        return FAIL_HELP("put -x c, -x c++, -x lang, -x assembler or -x ir before the -");
    }
    if (options->given[OPTION_EMIT] && !source->kind->is_ours) {
        report_error("--emit is for Lang and Tisp, and %s is neither", source->path);
        return FAIL_HELP("-E, -S and -emit-llvm show what becomes of C");
    }
    if (source->kind->is_ours && options->given[OPTION_SAVE_TEMPS]) {
        report_error("-save-temps keeps the stages of C, which %s does not have", source->path);
        return FAIL_HELP("--emit=mir, -S -emit-llvm and -S show its own");
    }
    if (source->kind->is_header && options->goal != GOAL_COMPILE) {
        report_error("%s is a header, which cannot be linked", source->path);
        return FAIL_HELP("leave it out: the sources that #include it will find it");
    }
    return true;
}

static bool check_file(Plan *plan, const Operand *operand) {
    const char *path = operand->text;
    staging_protect(&plan->staging, path);
    if (text_equal(path, "-")) return true;
    if (access(path, R_OK) != 0) return FAIL_SYSTEM("cannot read %s", path);
    if (folder_exists(path)) return FAIL("cannot read %s: it is a folder", path);
    if (operand->kind == OPERAND_SOURCE) return true;

    if (path_is_source(plan->arena, path) && !path_is_linker_text(plan->arena, path)) {
        report_error("langc does not compile %s files such as %s", path_extension(path), path);
        return FAIL_HELP("if it is in a language that langc knows, name that with -x");
    }
    if (plan->options->goal == GOAL_COMPILE)
        report_warning("%s is not used, because this command does not link", path);
    return true;
}

static bool check_inputs(Plan *plan) {
    const Options *options = plan->options;
    bool usable = true;
    FOR_EACH (source, options->sources) usable &= check_source(options, source);
    FOR_EACH (operand, options->operands)
        if (operand->kind != OPERAND_WORD) usable &= check_file(plan, operand);
    FOR_EACH (file, options->response_files) staging_protect(&plan->staging, *file);
    if (options_have_input(options)) return usable;
    report_error("no input files");
    return FAIL_HELP("`langc --help` shows how to use langc");
}

bool plan_make(Arena *arena, const Options *options, const Toolchain *toolchain, Plan *plan) {
    *plan = (Plan){
        .arena = arena, .options = options, .toolchain = toolchain, .staging = staging_new(arena)};
    toolchain_seal_environment(toolchain);
    if (!check_inputs(plan) || !plan_compile_jobs(plan)) return false;
    if (options->goal == GOAL_JOIN && !plan_join_job(plan)) return false;
    if (options->goal == GOAL_LINK && !plan_link_job(plan)) return false;
    return staging_check(&plan->staging);
}

const char *plan_guard_folder(Plan *plan, const char *folder) {
    const char *guarded = map_get(&plan->guarded_folders, folder);
    if (!guarded) guarded = toolchain_guard_folder(plan->arena, plan->toolchain, folder);
    map_set(plan->arena, &plan->guarded_folders, folder, guarded);
    return guarded;
}

void plan_print(const Plan *plan) {
    FOR_EACH (job, plan->compiles) job_print(&plan->staging, job, true);
    FOR_EACH (job, plan->last) job_print(&plan->staging, job, true);
}

/* For a small program, a second fork and its page faults are a tenth of the time. A large source's
 * memory is better given back first. */
static void link_after_lone_compile(Plan *plan) {
    enum { SMALL_SOURCE = 64 << 10 };
    Job *compile = plan->compiles.items;
    if (plan->compiles.count != 1 || plan->last.count != 1 || !compile->leaves_process_usable ||
        compile->weight > SMALL_SOURCE)
        return;
    compile->sequel = plan->last.items;
    plan->last.count = 0;
}

bool plan_carry_out(Plan *plan) {
    Staging *staging = &plan->staging;
    bool verbose = plan->options->given[OPTION_VERBOSE];
    if (!verbose) link_after_lone_compile(plan);
    bool succeeded = staging_begin(staging) && jobs_run(staging, plan->compiles, verbose) &&
                     jobs_run(staging, plan->last, verbose) && staging_commit(staging);
    staging_end(staging);
    return succeeded;
}
