#include "driver/link/link.h"

#include "compiler/bridge/bridge.h"
#include "driver/boot/image.h"
#include "driver/link/advice.h"
#include "driver/link/instrumentation.h"
#include "driver/link/link_line.h"
#include "driver/link/lto.h"
#include "driver/link/refusals.h"
#include "driver/link/runtime.h"
#include "driver/link/static_libc.h"
#include "driver/plan/input_check.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

typedef struct {
    const char *program;
    LinkerFlavour flavour;
    const char *default_output;
    const char *program_extension, *library_extension; /* for an output that has none */
    void (*add_words)(LinkLine *line);
} Linker;

static const Linker linkers[] = {
    [FORMAT_ELF] = {"ld.lld", LINKER_ELF, "a.out", "", "", link_line_elf},
    [FORMAT_COFF] = {"ld.lld", LINKER_MINGW, "a", ".exe", ".dll", link_line_mingw},
    [FORMAT_WASM] = {"wasm-ld", LINKER_WASM, "a.wasm", "", "", link_line_wasm},
};

static const Linker *linker_for(const LinkLine *line) {
    return &linkers[line->target->platform->format];
}

static bool run_link(Arena *arena, const Job *job) {
    const LinkLine *line = job->work;
    bool usable = true;
    FOR_EACH (path, line->user.binaries) usable &= input_check_binary(arena, line->plan, *path);
    FOR_EACH (path, line->user.scripts) usable &= input_check_text(*path, false);
    Strings words = {0};
    strings_add_all(arena, &words, line->words);
    return usable && link_add_runtime(arena, line, &words) &&
           bridge_link(linker_for(line)->flavour, words) &&
           (!line->given[OPTION_BOOT_IMAGE] || boot_image_finish(line)) &&
           (!line->extractions || static_libc_check(arena, line));
}

static void advise_on_link(Arena *arena, const Job *job, const char *errors) {
    link_advise(arena, job->work, errors);
}

static const char *output_of(const LinkLine *line) {
    const Linker *linker = linker_for(line);
    const char *path =
        line->given[OPTION_OUTPUT] ? line->given[OPTION_OUTPUT] : linker->default_output;
    bool is_complete = *path_extension(path) || !*path_name(path) || text_equal(path, "-") ||
                       (staging_is_stream(line->arena, path) && !folder_exists(path));
    if (is_complete) return path;
    return text_format(line->arena, "%s%s", path,
                       line->is_shared ? linker->library_extension : linker->program_extension);
}

static void decide_linkage(LinkLine *line) {
    const char *const *given = line->given;
    const Platform *platform = line->target->platform;
    line->is_shared = given[OPTION_SHARED];
    line->is_relocatable = given[OPTION_RELOCATABLE];
    bool can_load = platform->system == OS_LINUX || platform->system == OS_WINDOWS;
    bool asked_static = options_ask_static(line->plan->options);
    bool asked_dynamic = given[OPTION_DYNAMIC] || given[OPTION_EXPORT_DYNAMIC] || line->is_shared ||
                         line->user.wants_loader;
    line->is_static_unasked =
        platform->static_by_default && !asked_static && !(asked_dynamic && can_load);
    line->is_static = asked_static || line->is_static_unasked;
    if (line->is_static && platform->system == OS_LINUX && !line->is_shared)
        user_words_keep_static(&line->user);

    bool bare = given[OPTION_NO_STANDARD_FILES] || line->is_relocatable;
    line->has_start_files = !bare && !given[OPTION_NO_START_FILES];
    line->has_default_libraries = !bare && !given[OPTION_NO_DEFAULT_LIBRARIES];
    line->has_cxx_library = line->has_default_libraries && options_use_cxx(line->plan->options) &&
                            line->layout->cxx_library && !given[OPTION_NO_CXX_LIBRARY];
}

static void add_common_words(LinkLine *line, const char *output) {
    /* Below this many bytes of input, starting threads costs lld more than they save. */
    enum { SMALL_LINK = 8 << 20 };
    LINK_ADD(line, linker_for(line)->program, "-o",
             staging_output(&line->plan->staging, output, OUTPUT_BINARY));
    if (!text_equal(line->layout->root, "/") && line->target->platform->format != FORMAT_WASM)
        LINK_ADD(line, text_format(line->arena, "--sysroot=%s", line->layout->root));
    if (line->given[OPTION_LTO] && !text_equal(line->given[OPTION_LTO], "-fno-lto"))
        link_add_code_generation(line, output);
    else if (line->user.size < SMALL_LINK)
        LINK_ADD(line, "--threads=1", "--thinlto-jobs=all"); /* objects may still be bitcode */
}

bool plan_link_job(Plan *plan) {
    Arena *arena = plan->arena;
    LinkLine *line = ARENA_NEW(arena, LinkLine);
    *line = (LinkLine){.arena = arena,
                       .plan = plan,
                       .target = plan->toolchain->target,
                       .layout = &plan->toolchain->layout,
                       .given = plan->options->given};
    if (!link_choose_multilib(line) || !user_words_read(plan, line->layout, &line->user))
        return false;
    decide_linkage(line);
    if (!link_accepts_flags(line) || !instrumentation_choose(line)) return false;
    if (static_libc_needs_check(line))
        line->extractions = line->user.extractions
                                ? line->user.extractions
                                : staging_temporary(&plan->staging, "extractions");
    line->spare_object = staging_temporary(&plan->staging, "runtime");
    const char *output = output_of(line);
    add_common_words(line, output);
    if (line->given[OPTION_BOOT_IMAGE] && !boot_image_plan(line)) return false;
    linker_for(line)->add_words(line);
    if (line->missing_file) {
        report_error("this kind of link needs %s, which %s does not have", line->missing_file,
                     line->layout->root);
        return FAIL_HELP("check that the sysroot is complete and is for %s", line->target->name);
    }
    plan->libraries = line->user.binaries;
    Job job = {.tool = "lld",
               .activity = text_format(arena, "linking %s", output),
               .work = line,
               .run = run_link,
               .advise = advise_on_link};
    VECTOR_PUSH(arena, &job.commands, line->words);
    VECTOR_PUSH(arena, &plan->last, job);
    return true;
}
