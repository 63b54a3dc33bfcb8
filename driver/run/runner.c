#include "driver/run/runner.h"

#include "driver/run/wine.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store.h"

#include <unistd.h>

static bool is_native(const Target *target) {
    return target->platform->format == FORMAT_ELF &&
           target->architecture == target_host()->architecture;
}

const char *runner_name(Arena *arena, const Target *target) {
    if (target->platform->system == OS_WINDOWS) return "wine";
    return is_native(target) ? "native" : text_format(arena, "qemu-%s", target->architecture->qemu);
}

static bool add_emulator(Arena *arena, const Launch *launch, const char *package,
                         Program *program) {
    const char *name = runner_name(arena, launch->target);
    const char *path = process_find(arena, name);
    if (!path) path = process_find(arena, text_format(arena, "%s-static", name));
    if (path) {
        STRINGS_ADD(arena, &program->words, path);
        return true;
    }
    report_error("running a program for %s needs %s, which is not on PATH", launch->target->name,
                 name);
    return FAIL_HELP("install the package %s", package);
}

static const char *root_for(Arena *arena, const Launch *launch) {
    Sysroot sysroot;
    if (launch->root) return launch->root;
    return sysroot_require(arena, launch->target, &sysroot) ? sysroot.root : NULL;
}

static bool add_native(Arena *arena, const Launch *launch, Program *program) {
    const char *loader = launch->binary.loader;
    if (!loader || (launch->target->platform == target_host()->platform && file_exists(loader)))
        return true;
    /* A loader is a program too, which takes the one to load as its argument. */
    const char *root = root_for(arena, launch);
    if (root) STRINGS_ADD(arena, &program->words, path_join(arena, root, loader + 1));
    return root != NULL;
}

static bool add_qemu(Arena *arena, const Launch *launch, Program *program) {
    if (!add_emulator(arena, launch, "qemu-user", program)) return false;
    if (!launch->binary.loader) return true;
    const char *root = root_for(arena, launch);
    if (root) STRINGS_ADD(arena, &program->words, "-L", root);
    return root != NULL;
}

static bool add_runner(Arena *arena, const Launch *launch, Program *program) {
    if (launch->target->platform->system == OS_WINDOWS)
        return add_emulator(arena, launch, "wine", program) && wine_prepare(arena, program);
    if (access(launch->path, X_OK) != 0) {
        report_system_error("cannot run %s", launch->path);
        return FAIL_HELP("make it executable with chmod +x");
    }
    return is_native(launch->target) ? add_native(arena, launch, program)
                                     : add_qemu(arena, launch, program);
}

bool runner_prepare(Arena *arena, const Launch *launch, Program *program) {
    if (!add_runner(arena, launch, program)) return false;
    /* An emulator would search for a bare name, or take it for a flag. */
    bool is_bare = path_name(launch->path) == launch->path || *launch->path == '-';
    STRINGS_ADD(arena, &program->words,
                is_bare ? path_join(arena, ".", launch->path) : launch->path);
    strings_add_all(arena, &program->words, launch->arguments);
    return true;
}
