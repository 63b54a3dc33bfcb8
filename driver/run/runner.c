#include "driver/run/runner.h"

#include "driver/boot/image.h"
#include "driver/run/emulator.h"
#include "driver/run/wine.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/layout.h"
#include "sysroots/store/lock.h"
#include "sysroots/store/store.h"

#include <gnu/libc-version.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Launch launch_of(Arena *arena, const char *path) {
    /* An emulator would search for a bare name, or take it for a flag. */
    bool is_bare = path_name(path) == path || *path == '-';
    Launch launch = {.path = is_bare ? path_join(arena, ".", path) : path};
    if (file_map(path, &launch.contents)) launch.binary = binary_identify(launch.contents);
    const Target *kernel = boot_image_target(launch.contents);
    launch.is_boot_image = kernel;
    if (kernel)
        launch.binary = (Binary){.kind = BINARY_NATIVE,
                                 .format = kernel->platform->format,
                                 .architecture = kernel->architecture,
                                 .is_program = true};
    return launch;
}

typedef struct {
    const Target *target;
    size_t
        score; /* a new enough glibc first, then being installed, then each library that it has */
    bool uses_added; /* libraries from its layers */
} Fit;

static Fit fit_of(Arena *arena, const Launch *launch, const Target *target) {
    Sysroot sysroot;
    if (!binary_runs_on(&launch->binary, target)) return (Fit){0};
    if (binary_glibc_needed(launch->contents) > target->glibc) return (Fit){target, 1, false};
    if (!launch->binary.loader || !sysroot_find(arena, target, &sysroot) || !sysroot.root)
        return (Fit){target, 2, false};
    Layout layout = layout_of_sysroot(arena, &sysroot);
    Strings needed = binary_libraries_needed(arena, launch->contents);
    Fit fit = {target, 3, false};
    FOR_EACH (name, needed) {
        const char *path = layout_find_library_file(arena, &layout, *name);
        fit.score += path != NULL;
        fit.uses_added |= path && !path_below(path, sysroot.root);
    }
    return fit;
}

/* Import tables name DLLs as plain text. */
static bool uses_ucrt(Bytes program) {
    static const char family[] = "api-ms-win-crt-";
    return memmem(program.data, program.size, family, strlen(family));
}

const Target *runner_guess_target(Arena *arena, const Launch *launch) {
    if (launch->is_boot_image) return boot_image_target(launch->contents);
    Fit best = {0};
    const Target *rival = NULL;
    FOR_EACH (target, target_table()) {
        Fit fit = fit_of(arena, launch, target);
        if (fit.score && text_equal(target->platform->libc_name, "ucrt"))
            fit.score += uses_ucrt(launch->contents);
        if (fit.score == best.score && fit.uses_added && best.uses_added) rival = target;
        if (fit.score <= best.score) continue;
        best = fit;
        rival = NULL;
    }
    if (best.target && !rival) return best.target;
    if (best.target) {
        report_error("both %s and %s have added libraries that %s needs", best.target->name,
                     rival->name, launch->path);
        report_help("say which it was built for: langc run -target TARGET %s", launch->path);
    } else {
        report_error("%s was built for %s, which is not a langc target", launch->path,
                     binary_describe(arena, &launch->binary));
    }
    return NULL;
}

/* Preferred even for an older glibc, whose loader runs constructors twice when started by hand. */
static bool host_can_load(const Launch *launch) {
    const char *minor = text_after(gnu_get_libc_version(), "2.");
    return launch->target->glibc && !launch->root && file_exists(launch->binary.loader) &&
           (!minor || launch->target->glibc <= strtoul(minor, NULL, 10));
}

static const char *search_path(Arena *arena, const Launch *launch, Strings folders) {
    Strings all = {0};
    STRINGS_ADD(arena, &all, process_setting("LD_LIBRARY_PATH"));
    strings_add_all(arena, &all, launch->library_folders);
    strings_add_all(arena, &all, folders);
    return strings_join(arena, all, ":");
}

static void set_search_path(Arena *arena, const Launch *launch, Strings folders, Program *program) {
    if (folders.count || launch->library_folders.count)
        strings_add(arena, &program->settings,
                    text_format(arena, "LD_LIBRARY_PATH=%s", search_path(arena, launch, folders)));
}

/* Tells the emulator or the loader where the target's shared libraries are. */
static bool add_libraries(Arena *arena, const Launch *launch, bool is_native, Program *program) {
    if (launch->is_host_build) set_search_path(arena, launch, (Strings){0}, program);
    if (!launch->binary.loader || launch->is_host_build) return true;
    Sysroot sysroot = {.target = launch->target, .root = launch->root};
    if (!launch->root && !sysroot_require_locked(arena, launch->target, &sysroot)) return false;
    if (launch->is_without_layers) sysroot.layers = (Strings){0};
    Layout layout = layout_of_sysroot(arena, &sysroot);
    if (is_native && !host_can_load(launch)) {
        /* A loader is a program too. Through the environment, these folders would also reach the
         * host's programs that this one starts. */
        STRINGS_ADD(arena, &program->words,
                    path_join(arena, sysroot.root, launch->binary.loader + 1), "--library-path",
                    search_path(arena, launch, layout.library_folders));
        return true;
    }
    if (!is_native) STRINGS_ADD(arena, &program->words, "-L", sysroot.root);
    /* All of them under QEMU, where the host's ld.so.cache could offer its own copies first. */
    set_search_path(arena, launch,
                    is_native ? layout.added_library_folders : layout.library_folders, program);
    return true;
}

static bool add_board(Arena *arena, const Launch *launch, Program *program) {
    const char *path = launch->path;
    enum { LONGEST_LINE = 1000, MOST_WORDS = 62 };
    Strings semihosting = {0};
    STRINGS_ADD(arena, &semihosting, "enable=on,target=native", "arg=program");
    FOR_EACH (argument, launch->arguments) {
        if (!**argument || strchr(*argument, ' '))
            return FAIL("semihosting cannot pass '%s': it splits the command line at spaces",
                        *argument);
        strings_add(arena, &semihosting,
                    text_format(arena, "arg=%s", emulator_option_value(arena, *argument)));
    }
    if (launch->arguments.count > MOST_WORDS ||
        strlen(strings_join(arena, launch->arguments, " ")) > LONGEST_LINE)
        return FAIL("semihosting passes at most %d arguments, of %d bytes in all", MOST_WORDS,
                    LONGEST_LINE);
    STRINGS_ADD(arena, &program->words, "-nodefaults", "-display", "none", "-semihosting-config",
                strings_join(arena, semihosting, ","));
    Strings words = strings_split(arena, launch->target->board->qemu_arguments, " ");
    FOR_EACH (word, words)
        strings_add(arena, &program->words,
                    text_equal(*word, "{}")
                        ? path
                        : text_replace(arena, *word, "{}", emulator_option_value(arena, path)));
    return true;
}

static bool add_emulator(Arena *arena, const Target *target, Program *program) {
    if (target->cannot_run)
        return FAIL("no emulator for %s runs on this machine; copy the program to a real one",
                    target->name);
    Emulator emulator = emulator_for(arena, target);
    const char *lack = NULL;
    const char *path = emulator.name ? emulator_find(arena, target, &lack) : NULL;
    STRINGS_ADD(arena, &program->words, path);
    if (path || !emulator.name) return true;
    report_error("running a program for %s needs %s, which is not on PATH", target->name, lack);
    return FAIL_HELP("install the package %s", emulator.package);
}

/* Everything up to the program's own arguments. */
static bool add_program(Arena *arena, const Launch *launch, Program *program) {
    System system = launch->target->platform->system;
    if (system == OS_WINDOWS) return wine_prepare(arena, launch, program);
    if (system == OS_WASI) {
        STRINGS_ADD(arena, &program->words, installation_path(arena, "wasi.mjs"));
    } else if (access(launch->path, X_OK) != 0) {
        report_system_error("cannot run %s", launch->path);
        return FAIL_HELP("make it executable with chmod +x");
    } else if (!add_libraries(arena, launch, !program->words.count, program)) {
        return false;
    }
    STRINGS_ADD(arena, &program->words, launch->path);
    return true;
}

bool runner_prepare(Arena *arena, const Launch *launch, Program *program) {
    if (!add_emulator(arena, launch->target, program)) return false;
    if (launch->target->board) return add_board(arena, launch, program);
    if (!add_program(arena, launch, program)) return false;
    strings_add_all(arena, &program->words, launch->arguments);
    return true;
}
