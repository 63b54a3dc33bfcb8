/* langc run */
#include "compiler/bridge/bridge.h"
#include "compiler/codegen/symbols.h"
#include "compiler/jit/program.h"
#include "driver/commands/arguments.h"
#include "driver/commands/build.h"
#include "driver/commands/commands.h"
#include "driver/run/pc.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "targets/triple.h"

#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const Target *target_for(Arena *arena, const Launch *launch, const char *spelling) {
    const Target *target =
        spelling ? triple_require(arena, spelling) : runner_guess_target(arena, launch);
    if (!target || binary_suits(&launch->binary, target)) return target;
    report_error("%s was built for %s, which is not %s", launch->path,
                 binary_describe(arena, &launch->binary), target->name);
    return NULL;
}

/* Windows looks for DLLs on PATH, so that is where Meson and libtool put their build folders. */
static Strings dll_folders(Arena *arena) {
    const char *path = process_setting("PATH");
    Strings candidates = strings_split(arena, path ? path : "", ":");
    Strings folders = {0};
    FOR_EACH (candidate, candidates) {
        Strings names = folder_list(arena, *candidate);
        bool has_dll = false;
        FOR_EACH (name, names) has_dll |= strcasecmp(path_extension(*name), ".dll") == 0;
        /* Under WSL, PATH has Windows' own folder too, whose DLLs wine cannot use. */
        if (has_dll && !strings_contain(names, "ntdll.dll"))
            STRINGS_ADD(arena, &folders, file_real_path(arena, *candidate));
    }
    return folders;
}

static int run_program(Arena *arena, const char *spelling, Launch launch, Strings arguments) {
    launch.arguments = arguments;
    launch.target = target_for(arena, &launch, spelling);
    if (!launch.target) return STATUS_CANNOT_RUN;
    if (launch.target->platform->system == OS_WINDOWS) launch.library_folders = dll_folders(arena);
    if (launch.is_boot_image) return pc_boot(arena, &launch);
    Program program = {0};
    if (!runner_prepare(arena, &launch, &program)) return STATUS_CANNOT_RUN;
    interrupt_allow();
    process_become(&program);
    return STATUS_CANNOT_RUN;
}

/* Returns the program's wait status, once it has had any interrupt that was meant for us. */
static int supervise(const Program *program) {
    pid_t child = process_fork();
    if (child == 0) {
        process_become(program);
        _exit(STATUS_CANNOT_RUN);
    }
    int status = W_EXITCODE(STATUS_CANNOT_RUN, 0);
    if (child < 0) report_system_error("cannot start %s", program->words.items[0]);
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0)
        if (!interrupt_wait(-1)) interrupt_pass_to(child);
    return status;
}

static int end_as(int status) {
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    /* The core dump, if any, is the program's. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    interrupt_allow();
    raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
}

/* The folders of the shared libraries that the user linked from outside the sysroot. */
static Strings own_library_folders(Arena *arena, const Built *built) {
    Strings folders = {0};
    FOR_EACH (library, built->libraries) {
        const char *folder = path_folder(arena, *library);
        bool is_shared = strstr(path_name(*library), ".so") || strstr(path_name(*library), ".dll");
        if (!is_shared || strings_contain(built->toolchain.layout.library_folders, folder))
            continue;
        folder = file_real_path(arena, folder);
        if (folder && !strings_contain(folders, folder)) strings_add(arena, &folders, folder);
    }
    return folders;
}

static int build_and_supervise(Arena *arena, Options *options, const char *folder,
                               Strings arguments) {
    const Target *target = toolchain_target(arena, options);
    if (!target) return W_EXITCODE(EXIT_FAILURE, 0);
    const char *name =
        options->sources.count ? path_name(options->sources.items[0].path) : "program";
    const char *path = path_join(
        arena, folder,
        path_with_extension(arena, name, target->platform->system == OS_WINDOWS ? ".exe" : ".out"));
    options->given[OPTION_OUTPUT] = path;
    Built built = {0};
    if (!build(arena, options, &built)) return W_EXITCODE(EXIT_FAILURE, 0);
    if (!file_exists(path)) return 0; /* -### or a query */
    Launch launch = launch_of(arena, path);
    launch.target = target;
    launch.arguments = arguments;
    if (launch.is_boot_image) return W_EXITCODE(pc_boot(arena, &launch), 0);
    launch.is_temporary = true;
    launch.library_folders = own_library_folders(arena, &built);
    launch.is_host_build = built.toolchain.origin == ORIGIN_HOST;
    if (built.toolchain.origin == ORIGIN_USER) launch.root = built.toolchain.layout.root;
    Program program = {0};
    return runner_prepare(arena, &launch, &program) ? supervise(&program)
                                                    : W_EXITCODE(STATUS_CANNOT_RUN, 0);
}

/* One module for this machine, with nothing that takes a linker. The C library has -lm's functions
 * and -pthread's already. */
static bool suits_jit(const Options *options) {
    static const Option obstacles[] = {OPTION_TARGET,       OPTION_WIDTH,     OPTION_SYSROOT,
                                       OPTION_CXX,          OPTION_DRY_RUN,   OPTION_LTO,
                                       OPTION_DEPENDENCIES, OPTION_BOOT_IMAGE};
    for (size_t i = 0; i < COUNT_OF(obstacles); i++)
        if (options->given[obstacles[i]]) return false;
    FOR_EACH (operand, options->operands)
        if (operand->kind != OPERAND_SOURCE && !text_is_one_of(operand->text, JIT_LIBRARY_FLAGS))
            return false;
    FOR_EACH (flag, options->passed) {
        const char *word = flag->words.items[0];
        bool needs_link = flag->only_links || flag->also_links ||
                          text_starts_with(word, "-fsanitize") ||
                          text_starts_with(word, "-fprofile") || strstr(word, "coverage");
        if (needs_link && !text_starts_with(word, "-l") && !text_equal(word, "-pthread"))
            return false;
    }
    return options->sources.count == 1 &&
           (options->sources.items[0].kind->is_ours || options->sources.items[0].kind->is_module);
}

static int link_and_run(Arena *arena, Options *options, const char *folder, Strings arguments) {
    int status = build_and_supervise(arena, options, folder, arguments);
    folder_remove(folder);
    return end_as(status);
}

static void note_need_of_link(void *is_needed, Bytes symbol, bool is_defined) {
    *(bool *)is_needed |= is_defined && symbol.size == strlen(SYMBOL_NEEDS_LINK) &&
                          memcmp(symbol.data, SYMBOL_NEEDS_LINK, symbol.size) == 0;
}

/* The compile has a process of its own, so that compile-time units leave no trace in the program's.
 */
static int compile_and_load(Arena *arena, Options *options, const char *folder, Strings arguments) {
    const char *path = path_join(arena, folder, "program.o");
    options->goal = GOAL_COMPILE;
    options->given[OPTION_OUTPUT] = path;
    options->given[OPTION_JIT] = "jit";
    FOR_EACH (flag, options->passed)
        if (flag->only_links) flag->words = (Strings){0};
    Bytes object = {0};
    bool is_built = build(arena, options, &(Built){0});
    bool has_object = is_built && file_read(arena, path, &object);
    bool needs_link = false;
    if (has_object) bridge_visit_symbols(path, object, false, note_need_of_link, &needs_link);
    Strings words = {0};
    if (needs_link) {
        Options linking = {0};
        STRINGS_ADD(arena, &words, path, "-lm");
        options_parse(arena, words, &linking);
        return link_and_run(arena, &linking, folder, arguments);
    }
    folder_remove(folder);
    if (!has_object) return exit_status(is_built); /* a query */
    strings_add(arena, &words, options->sources.items[0].path);
    strings_add_all(arena, &words, arguments);
    interrupt_allow();
    jit_run_program(arena, object, words);
    return EXIT_FAILURE;
}

static int run_sources(Arena *arena, Strings words) {
    Strings build_words = {0};
    while (build_words.count < words.count && !text_equal(words.items[build_words.count], "--"))
        strings_add(arena, &build_words, words.items[build_words.count]);
    Options options = {0};
    if (!options_parse(arena, build_words, &options)) return EXIT_FAILURE;
    FOR_EACH (operand, options.operands) {
        if (!options.sources.count || operand->kind != OPERAND_FILE || file_exists(operand->text))
            continue;
        report_error("there is no file %s", operand->text);
        return exit_status(FAIL_HELP("the program's own arguments go after --"));
    }
    const char *const *given = options.given;
    if (options.goal != GOAL_LINK || given[OPTION_OUTPUT] || given[OPTION_SHARED] ||
        given[OPTION_RELOCATABLE]) {
        report_error(
            "`langc run` builds a temporary program, so it takes no -o, -c, -S, -E, -r or -shared");
        report_help("the program's own arguments go after --");
        return EXIT_FAILURE;
    }
    interrupt_defer();
    char *folder = path_join(arena, folder_for_temporaries(), "langc-run-XXXXXX");
    if (!mkdtemp(folder))
        return exit_status(
            FAIL_SYSTEM("cannot make a temporary folder in %s", folder_for_temporaries()));
    Strings arguments = strings_skip(words, build_words.count + 1);
    if (!given[OPTION_TARGET]) options.given[OPTION_RUNNING] = "run";
    return (suits_jit(&options) ? compile_and_load : link_and_run)(arena, &options, folder,
                                                                   arguments);
}

/* The form that stands in for an emulator: PROGRAM ARGUMENTS, and nothing else. */
static int run_exactly(Arena *arena, const char *spelling, Strings words) {
    const char *path = words.items[0];
    /* Makefiles leave it out, as Windows lets them. */
    const char *with_extension = text_format(arena, "%s.exe", path);
    if (!file_exists(path) && file_exists(with_extension)) path = with_extension;
    Launch launch = launch_of(arena, path);
    if (launch.binary.is_program)
        return run_program(arena, spelling, launch, strings_skip(words, 1));
    if (access(path, R_OK) != 0) {
        report_system_error("cannot run %s", path);
    } else {
        report_error("%s is not a compiled program", path);
        report_help("to run a script that starts the target's programs: langc env %s -- %s",
                    spelling ? spelling : "TARGET", path);
    }
    return STATUS_CANNOT_RUN;
}

int command_run(Arena *arena, Strings words) {
    if (words_ask_for_help(words)) return command_help(arena, words);
    const char *spelling = NULL;
    Strings rest = strings_skip(words, words_read_target(words, &spelling));
    if (rest.count > 1 && text_equal(rest.items[0], "--"))
        return run_exactly(arena, spelling, strings_skip(rest, 1));
    Launch launch = rest.count ? launch_of(arena, rest.items[0]) : (Launch){0};
    if (!launch.binary.is_program) return run_sources(arena, words);
    bool has_separator = rest.count > 1 && text_equal(rest.items[1], "--");
    return run_program(arena, spelling, launch, strings_skip(rest, has_separator ? 2 : 1));
}
