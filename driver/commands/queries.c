#include "driver/commands/queries.h"

#include "compiler/bridge/bridge.h"
#include "driver/commands/tool_names.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <stdio.h>

/* Those that need no sysroot. */
static const char *answer_from_target(Arena *arena, const Query *query, const Target *target) {
    if (text_equal(query->name, "-dumpmachine")) return target_gnu_triple(target);
    if (text_is_one_of(query->name, "-dumpversion -dumpfullversion")) return bridge_llvm_version();
    if (text_equal(query->name, "-print-multiarch"))
        return target->glibc ? target->architecture->multiarch : "";
    if (text_equal(query->name, "-print-multi-lib") && !target->board) return ".;";
    if (text_is_one_of(query->name, "-print-multi-directory -print-multi-os-directory") &&
        !target->board)
        return ".";
    if (text_ends_with(query->name, "-triple")) return target->triple;
    if (text_equal(query->name, "-print-resource-dir")) return installation_path(arena, "clang");
    if (text_equal(query->name, "-print-prog-name=")) {
        /* The name alone is GCC's way to say that it has no such program of its own. */
        const char *tool = text_starts_with(query->value, "llvm-")
                               ? text_after(query->value, "llvm-")
                               : query->value;
        return tool_exists(target, tool) ? tool_path(arena, target, tool) : query->value;
    }
    return NULL;
}

static const char *answer_from_toolchain(Arena *arena, const Query *query,
                                         const Toolchain *toolchain) {
    const Layout *layout = &toolchain->layout;
    if (text_equal(query->name, "-print-search-dirs"))
        return text_format(arena, "programs: =%s\nlibraries: =%s",
                           path_folder(arena, installation_executable(arena)),
                           strings_join(arena, layout->library_folders, ":"));
    if (text_equal(query->name, "-print-sysroot"))
        return toolchain->origin == ORIGIN_HOST ? "" : layout->root;
    if (!text_is_one_of(query->name, "-print-file-name= -print-libgcc-file-name")) return NULL;
    const char *runtime = layout->has_libgcc ? "libgcc.a" : "libclang_rt.builtins.a";
    const char *name = query->value ? query->value : runtime;
    const char *resource = path_join(arena, toolchain->resources, name);
    const char *path =
        file_exists(resource) ? resource : layout_find_library_file(arena, layout, name);
    return path ? path : name;
}

bool queries_answer(Arena *arena, const Options *options, const Target *target) {
    FOR_EACH (query, options->queries) {
        const char *answer = answer_from_target(arena, query, target);
        Toolchain toolchain;
        if (!answer && !toolchain_find(arena, options, target, &toolchain)) return false;
        if (!answer) answer = answer_from_toolchain(arena, query, &toolchain);
        if (!answer) return FAIL("langc does not answer %s for %s", query->name, target->name);
        puts(answer);
    }
    return true;
}
