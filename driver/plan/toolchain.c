#include "driver/plan/toolchain.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/layers/layer.h"
#include "sysroots/store/lock.h"
#include "sysroots/store/store.h"
#include "targets/triple.h"

#include <stdlib.h>
#include <string.h>

/* Build tools repeat the target in LLVM's spelling, which has no room for a glibc floor or UCRT. */
static const Target *named_target(Arena *arena, const Options *options) {
    const char *spelling = options->given[OPTION_TARGET];
    const char *first = options->given[OPTION_DEFAULT_TARGET];
    const Target *target = spelling ? triple_require(arena, spelling) : target_host();
    const Target *preset =
        target && first && spelling && !strchr(spelling, '.') ? triple_find(arena, first) : NULL;
    bool refines = preset && text_equal(preset->triple, target->triple) &&
                   target == triple_find(arena, target->triple);
    return refines ? preset : target;
}

const Target *toolchain_target(Arena *arena, const Options *options) {
    const Target *target = named_target(arena, options);
    const char *width = options->given[OPTION_WIDTH];
    if (!target || !width) return target;
    const Target *resized = target_with_width(target, text_equal(width, "-m64") ? 64 : 32);
    if (!resized) {
        report_error("%s with %s is not one of langc's targets", target->name, width);
        report_help("`langc targets` lists them; choose one with -target");
    }
    return resized;
}

static bool use_own_sysroot(Arena *arena, Toolchain *toolchain, Origin origin) {
    Sysroot sysroot;
    if (!sysroot_require_locked(arena, toolchain->target, &sysroot)) return false;
    toolchain->origin = origin;
    toolchain->unpinned_layers = sysroot.unpinned_layers;
    toolchain->layout = layout_of_sysroot(arena, &sysroot);
    return true;
}

/* Build systems hand back the answer of -print-sysroot, which must not hide the added libraries. */
static bool is_own_sysroot(Arena *arena, const Target *target, const char *root) {
    Sysroot sysroot;
    return sysroot_find(arena, target, &sysroot) && sysroot.root && text_equal(sysroot.root, root);
}

bool toolchain_find(Arena *arena, const Options *options, const Target *target,
                    Toolchain *toolchain) {
    *toolchain = (Toolchain){.target = target, .resources = installation_path(arena, "clang")};
    const char *root = options->given[OPTION_SYSROOT];
    if (root && *root && !is_own_sysroot(arena, target, root)) {
        if (!folder_exists(root)) return FAIL("--sysroot names %s, which is not a folder", root);
        toolchain->origin = ORIGIN_USER;
        toolchain->layout = layout_of_folder(arena, target, root);
        return true;
    }
    if (options->given[OPTION_TARGET] || (root && *root) || target != target_host())
        return use_own_sysroot(arena, toolchain, ORIGIN_LANGC);
    toolchain->layout = layout_of_folder(arena, target, "/");
    return layout_is_complete(arena, &toolchain->layout, options_use_cxx(options)) ||
           use_own_sysroot(arena, toolchain, ORIGIN_STAND_IN);
}

static bool is_cross(const Toolchain *toolchain) {
    return toolchain->origin != ORIGIN_STAND_IN && !text_equal(toolchain->layout.root, "/");
}

void toolchain_seal_environment(const Toolchain *toolchain) {
    /* The first three are MSVC's, which lld reads even when it acts as ld. */
    static const char *const always[] = {"LIB", "LINK", "_LINK_", "COMPILER_PATH"};
    static const char *const host_paths[] = {"CPATH",
                                             "C_INCLUDE_PATH",
                                             "CPLUS_INCLUDE_PATH",
                                             "OBJC_INCLUDE_PATH",
                                             "OBJCPLUS_INCLUDE_PATH",
                                             "LIBRARY_PATH"};
    for (size_t i = 0; i < COUNT_OF(always); i++) unsetenv(always[i]);
    for (size_t i = 0; is_cross(toolchain) && i < COUNT_OF(host_paths); i++)
        unsetenv(host_paths[i]);
}

static bool is_host_folder(Arena *arena, const char *path) {
    static const char *const libraries[] = {"lib",       "lib64",         "usr/lib",
                                            "usr/lib64", "usr/local/lib", "usr/local/lib64"};
    /* Not all that is below those: there are cross compilers too, and other architectures. */
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        if (text_equal(path, libraries[i]) ||
            path_below(path,
                       path_join(arena, libraries[i], target_host()->architecture->multiarch)))
            return true;
    return path_below(path, "usr/include") || path_below(path, "usr/local/include");
}

bool toolchain_is_host_file(Arena *arena, const Toolchain *toolchain, const char *path) {
    const char *real = is_cross(toolchain) ? file_real_path(arena, path) : NULL;
    return real && is_host_folder(arena, path_folder(arena, real + 1));
}

void toolchain_advise_on_library(Arena *arena, const Toolchain *toolchain, const char *name) {
    const Target *target = toolchain->target;
    if (toolchain->origin != ORIGIN_LANGC) {
        report_help(
            "install the library's development files, or name their folders with -I and -L");
        return;
    }
    report_help("%s%s", name ? "" : "to add a library: ", layer_command_for(arena, target, name));
    if (toolchain->unpinned_layers.count)
        report_help("langc.lock does not pin these layers, so they were not searched: %s; `langc "
                    "sysroot lock %s` pins them",
                    strings_join(arena, toolchain->unpinned_layers, ", "), target->name);
}

const char *toolchain_guard_folder(Arena *arena, const Toolchain *toolchain, const char *folder) {
    if (!is_cross(toolchain)) return folder;
    const char *real = file_real_path(arena, folder);
    if (!real || !is_host_folder(arena, real + 1)) return folder;
    const char *inside = path_join(arena, toolchain->layout.root, real + 1);
    report_warning("%s belongs to this machine, not to %s; searching %s instead", folder,
                   toolchain->target->name, inside);
    return inside;
}
