#include "sysroots/recipes/build.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/progress.h"
#include "support/report.h"
#include "sysroots/fetch/fetch.h"
#include "sysroots/store/store.h"
#include "sysroots/unpack/unpack.h"

#include <fcntl.h>
#include <sys/stat.h>

/* With files of different ages, make would try to run autoconf again. */
static bool level_times(Arena *arena, const char *root) {
    FolderEntries entries = {0};
    bool levelled = folder_walk(arena, root, &entries);
    const struct timespec times[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    FOR_EACH (entry, entries)
        levelled = levelled && utimensat(AT_FDCWD, path_join(arena, root, entry->path), times,
                                         AT_SYMLINK_NOFOLLOW) == 0;
    return levelled || FAIL_SYSTEM("cannot set the times in %s", root);
}

static bool unpack_source(const Workspace *workspace, const Package *package, Rules rules,
                          const char *place) {
    Tree tree = {.arena = workspace->arena, .root = workspace_new_folder(workspace, "source")};
    return tree.root && unpack_file(&tree, READ_ARCHIVE, package->path, package->name, rules) &&
           tree_finish(&tree) && level_times(tree.arena, tree.root) &&
           workspace_publish(workspace, tree.root, place);
}

/* Kept in the cache, because LLVM's takes longer to unpack than to build, and six targets use it.
 */
static const char *source_folder(Arena *arena, const Package *package, Rules rules) {
    Strings key = {0};
    STRINGS_ADD(arena, &key, package->sha256);
    FOR_EACH (rule, rules) STRINGS_ADD(arena, &key, rule->from, rule->to, rule->only);
    const char *digest = digest_of_bytes(arena, text_bytes(strings_join(arena, key, "\n")));
    const char *place = text_format(arena, "unpacked/%s-%.16s", package->name, digest);
    const char *folder = cache_path(arena, place);
    Workspace workspace;
    bool is_ready = workspace_open(arena, cache_path(arena, ""), package->name, &workspace) &&
                    (folder_exists(folder) || unpack_source(&workspace, package, rules, place));
    workspace_close(&workspace);
    return is_ready ? folder : NULL;
}

static const char *multilib_lines(Arena *arena, const Target *target) {
    Strings lines = {0};
    for (const Multilib *multilib = target->board ? target->board->multilibs : NULL;
         multilib && multilib->name; multilib++)
        strings_add(arena, &lines, text_format(arena, "%s %s", multilib->name, multilib->flags));
    return strings_join(arena, lines, "\n");
}

static void show_progress(const void *subject) {
    progress_show("building", subject, 0, 0);
}

static bool run_script(const Workspace *workspace, const Target *target, const char *script,
                       const char *root, const char *source) {
    Arena *arena = workspace->arena;
    const char *subject =
        text_format(arena, "%s for %s", path_with_extension(arena, script, ""), target->name);
    /* None of the user's CFLAGS or CPATH may reach it. */
    Program program = {.folder = workspace_new_folder(workspace, "build"),
                       .has_only_settings = true,
                       .tick = show_progress,
                       .context = subject};
    if (!program.folder) return false;
    const char *jobs = process_setting("LANGC_JOBS");
    const char *search = process_setting("PATH");
    STRINGS_ADD(arena, &program.words, "/bin/sh",
                installation_path(arena, path_join(arena, "scripts", script)));
    STRINGS_ADD(arena, &program.settings, text_format(arena, "PATH=%s", search ? search : ""),
                "TMPDIR=.", text_format(arena, "LANGC=%s", installation_executable(arena)),
                text_format(arena, "TARGET=%s", target->name),
                text_format(arena, "TRIPLE=%s", target->triple),
                text_format(arena, "SYSROOT=%s", root), text_format(arena, "SOURCE=%s", source),
                text_format(arena, "MULTILIBS=%s", multilib_lines(arena, target)),
                jobs ? text_format(arena, "JOBS=%s", jobs)
                     : text_format(arena, "JOBS=%zu", process_core_count()));
    Captured captured;
    return process_run_or_tell(arena, &program, &captured) || FAIL("cannot build %s", subject);
}

bool build_run(const Workspace *workspace, const Target *target, const Build *build,
               const char *root, const Packages *pins, Packages *packages) {
    Arena *arena = workspace->arena;
    if (build->tool && !process_find(arena, build->tool)) {
        report_error("the sysroot for %s is built from source, which needs %s on PATH",
                     target->name, build->tool);
        report_help("install %s", build->tool);
        return help_with_packs();
    }
    const Part *part = &build->source;
    if (!part->origin) return run_script(workspace, target, build->script, root, "");
    if (!packages_fetch(arena, part->origin, strings_split(arena, part->packages, " "), pins,
                        packages))
        return false;
    const char *source = source_folder(arena, &packages->items[packages->count - 1],
                                       recipe_expand_rules(arena, target, part->rules));
    return source && run_script(workspace, target, build->script, root, source);
}
