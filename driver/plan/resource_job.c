#include "driver/plan/resource_job.h"

#include "compiler/bridge/resources.h"
#include "driver/plan/resource_text.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FEED_SETTING "LANGC_RESOURCE_TEXT"

typedef struct {
    const char *source, *output;
    const char *folder; /* private, for the files between the stages */
    const char *caseless_folder;
    ResourceSettings settings;
    const char *final_output; /* of the whole command, or NULL */
} ResourceJob;

bool resource_job_feed(Arena *arena) {
    const char *path = process_setting(FEED_SETTING);
    Bytes text;
    if (!path) return FAIL("unknown argument '" RESOURCE_FEED_FLAG "'");
    return (file_read(arena, path, &text) && file_write_descriptor(STDOUT_FILENO, text)) ||
           FAIL_SYSTEM("cannot pass on %s", path);
}

static void add_folder(Arena *arena, Strings *folders, const char *folder) {
    const char *real = file_real_path(arena, folder);
    if (real) strings_add(arena, folders, real);
}

/* Where icons and other files are looked for: beside the script, here, and along -I. */
static Strings search_folders(Arena *arena, const char *source, Strings step) {
    Strings folders = {0};
    add_folder(arena, &folders, path_folder(arena, source));
    add_folder(arena, &folders, ".");
    FOR_EACH (word, step)
        if (text_starts_with(*word, "-I"))
            add_folder(arena, &folders, (*word)[2] ? *word + 2 : word[1]);
    return folders;
}

static Program windres_program(Arena *arena, const ResourceJob *job, const char *folder,
                               Strings search) {
    Program program = {.folder = search.count ? search.items[0] : NULL, .has_only_settings = true};
    /* With --use-temp-file it starts its preprocessor without a shell. It never opens its input. */
    STRINGS_ADD(arena, &program.words, installation_path(arena, "windres/windres"),
                "--use-temp-file", "--preprocessor=langc", "--preprocessor-arg=windres",
                text_format(arena, "--preprocessor-arg=%s", RESOURCE_FEED_FLAG), "-i", "script.rc",
                "-O", "res", "-o", path_join(arena, folder, "made.res"));
    if (job->settings.language) STRINGS_ADD(arena, &program.words, "-l", job->settings.language);
    FOR_EACH (searched, search) STRINGS_ADD(arena, &program.words, "-I", *searched);
    STRINGS_ADD(arena, &program.settings, text_format(arena, "PATH=%s", folder),
                text_format(arena, "TMPDIR=%s", folder),
                text_format(arena, FEED_SETTING "=%s/text", folder));
    return program;
}

static bool run_windres(Arena *arena, const ResourceJob *job, Strings search, Bytes *made) {
    const char *folder = file_real_path(arena, job->folder);
    if (!folder || symlink(installation_executable(arena), path_join(arena, folder, "langc")) != 0)
        return FAIL_SYSTEM("cannot write in %s", folder_for_temporaries());
    Program program = windres_program(arena, job, folder, search);
    Captured captured;
    interrupt_defer();
    bool succeeded = process_run(arena, &program, &captured);
    const char *prefix = text_format(arena, "%s: ", program.words.items[0]);
    const char *said = text_replace(arena, captured.errors.data, prefix, "");
    Strings messages = strings_split(arena, said, "\n");
    /* As with an empty source in C, a script whose resources are all left out is no error. */
    if (text_equal(said, "no resources\n")) {
        *made = bridge_no_resources();
        return true;
    }
    FOR_EACH (message, messages) (succeeded ? report_warning : report_error)("%s", *message);
    if (!succeeded) return FAIL("cannot compile %s", job->source);
    return file_read(arena, path_join(arena, folder, "made.res"), made) ||
           FAIL_SYSTEM("cannot read what windres made of %s", job->source);
}

static bool run_resource_job(Arena *arena, const Job *planned) {
    const ResourceJob *job = planned->work;
    Strings step = planned->commands.items[0];
    if (!folder_make(arena, job->folder)) return FAIL_SYSTEM("cannot make %s", job->folder);
    if (!bridge_preprocess_resources(arena, step, job->caseless_folder, resource_text_decode))
        return false;
    if (!job->output) return true;
    const char *path = path_join(arena, job->folder, "text");
    Strings search = search_folders(arena, job->source, step);
    Bytes text;
    Bytes made;
    if (!file_read(arena, path, &text)) return FAIL_SYSTEM("cannot read %s", path);
    if (!resource_text_write(arena, job->source, text, job->settings.code_page, search, path,
                             job->final_output) ||
        !run_windres(arena, job, search, &made))
        return false;
    if (!job->settings.wants_res &&
        !bridge_resources_to_object(arena, job->source, made,
                                    job->settings.architecture->coff_machine, &made))
        return false;
    bool is_written = text_equal(job->output, "-") ? file_write_descriptor(STDOUT_FILENO, made)
                                                   : file_write(job->output, made);
    return is_written || FAIL_SYSTEM("cannot write %s", job->output);
}

static bool check_job(const Plan *plan, const Job *job, const char *source) {
    const char *const *given = plan->options->given;
    if (plan->toolchain->target->platform->system != OS_WINDOWS) {
        report_error("%s is a resource script for Windows, but the target is %s", source,
                     plan->toolchain->target->name);
        return FAIL_HELP("leave it out, or build with -target x86_64-windows-gnu");
    }
    return (job->commands.count == 1 && !given[OPTION_ASSEMBLY] && !given[OPTION_EMIT_LLVM] &&
            !given[OPTION_JIT]) ||
           FAIL("%s is a resource script, which has no assembly, bitcode or other stages", source);
}

bool resource_job_adopt(Plan *plan, const char *caseless_folder, Job *job) {
    Arena *arena = plan->arena;
    Strings original = job->commands.items[0];
    ResourceJob *work = ARENA_NEW(arena, ResourceJob);
    *work = (ResourceJob){.source = original.items[original.count - 1],
                          .folder = staging_temporary(&plan->staging, "resources"),
                          .caseless_folder = caseless_folder,
                          .final_output = plan->options->given[OPTION_OUTPUT],
                          .settings.architecture = plan->toolchain->target->architecture};
    if (!check_job(plan, job, work->source)) return false;
    Strings step = {0};
    bool makes_object = false;
    FOR_EACH (word, original) {
        bool is_action = text_is_one_of(*word, "-emit-obj -emit-llvm-bc");
        makes_object |= is_action;
        strings_add(arena, &step, is_action ? "-E" : *word);
        if (text_equal(*word, "-cc1")) strings_add(arena, &step, "-DRC_INVOKED");
    }
    const char **output = strings_after(step, "-o");
    if (makes_object && output) {
        work->output = *output;
        *output = path_join(arena, work->folder, "text");
    } else if (!strings_contain(step, "-E") && !strings_contain(step, "-Eonly")) {
        return FAIL("%s is a resource script, which can only be compiled or preprocessed",
                    work->source);
    }
    job->commands.items[0] = step;
    job->work = work;
    job->run = run_resource_job;
    job->advise = NULL;
    return true;
}

void resource_job_configure(Arena *arena, Job *job, ResourceSettings settings) {
    if (job->run != run_resource_job) return;
    ResourceJob *work = ARENA_NEW(arena, ResourceJob);
    *work = *(const ResourceJob *)job->work;
    work->settings = settings;
    job->work = work;
}
