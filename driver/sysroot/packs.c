/* export and import. */

#include "driver/sysroot/actions.h"
#include "support/digest.h"
#include "support/file.h"
#include "support/heap.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/download.h"
#include "sysroots/packs/pack.h"

#include <string.h>

static bool export_targets(Arena *arena, const Lock *lock, TargetList targets, const char *path) {
    Strings roots = {0};
    FOR_EACH (target, targets) {
        Sysroot sysroot;
        if (!target_make_present(arena, lock, *target) ||
            !sysroot_require(arena, *target, &sysroot) || !lock_apply(arena, lock, &sysroot))
            return false;
        strings_add_all(arena, &roots, sysroot_trees(arena, &sysroot));
    }
    if (!pack_write(arena, roots, path)) return false;
    const char *digest = digest_of_file(arena, path);
    if (!digest) return FAIL_SYSTEM("cannot read %s", path);
    /* As sha256sum prints it. */
    announce(text_format(arena, "%s ", digest), path);
    return true;
}

static bool export_all(Arena *arena, const Lock *lock, const char *folder) {
    if (!folder_make(arena, folder)) return FAIL_SYSTEM("cannot make the folder %s", folder);
    FOR_EACH (target, target_table()) {
        Arena scratch = {0};
        TargetList one = {0};
        VECTOR_PUSH(&scratch, &one, target);
        bool exported = export_targets(
            &scratch, lock, one, text_format(&scratch, "%s/%s.tar.zst", folder, target->name));
        arena_release(&scratch);
        if (!exported) return false;
    }
    return true;
}

bool action_export(Arena *arena, const Arguments *arguments) {
    const char *path = arguments_get(arguments, "-o");
    bool all = arguments_get(arguments, "--all");
    bool locked = arguments_get(arguments, "--locked");
    if (all + locked + (arguments->operands.count > 0) != 1)
        return FAIL("say what to export: targets, --locked or --all");
    if (!path) return FAIL("say where to, with -o %s", all ? "FOLDER" : "FILE");
    TargetList targets = {0};
    Lock lock;
    if (!targets_named(arena, arguments->operands, &targets) || !lock_find(arena, &lock))
        return false;
    if (all) return export_all(arena, &lock, path);
    if (locked) targets = lock_targets(arena, &lock);
    if (targets.count) return export_targets(arena, &lock, targets, path);
    report_error("no langc.lock here pins a target");
    return FAIL_HELP("langc sysroot lock TARGET");
}

static bool check_hash(Arena *arena, const char *path, const char *name, const char *expected) {
    const char *digest = digest_of_file(arena, path);
    if (!digest) return FAIL_SYSTEM("cannot read %s", path);
    return text_equal(digest, expected) ||
           FAIL("%s has the SHA-256 %s, not %s", name, digest, expected);
}

static bool import_from(const Workspace *workspace, const char *source, const char *expected,
                        bool replace) {
    Arena *arena = workspace->arena;
    const char *path =
        text_is_url(source) ? path_join(arena, workspace->folder, "download") : source;
    if (path != source && !download_file(source, path)) return false;
    if (file_exists(path) && !file_is_regular(path))
        return FAIL("%s is not a file, so it is not a pack", path);
    Manifests imported = {0};
    if ((expected && !check_hash(arena, path, source, expected)) ||
        !pack_import(workspace, path, source, replace, &imported))
        return false;
    FOR_EACH (manifest, imported) announce("imported", manifest_title(arena, manifest));
    return true;
}

bool action_import(Arena *arena, const Arguments *arguments) {
    const char *source = arguments->operands.items[0];
    const char *expected = arguments_get(arguments, "--sha256");
    if (expected) expected = text_lower(arena, expected);
    if (expected && !text_is_digest(expected))
        return FAIL("--sha256 takes %d hexadecimal digits", DIGEST_DIGITS);
    if (strstr(source, "://") && !text_is_url(source))
        return FAIL("cannot download %s: only http and https are supported", source);
    if (text_is_url(source) && !expected) {
        report_error("a pack from a URL needs its hash");
        return FAIL_HELP("add --sha256 HASH, as `langc sysroot export` printed it");
    }
    heap_use_huge_pages();
    Workspace workspace;
    bool imported =
        workspace_open_in_store(arena, "import", &workspace) &&
        import_from(&workspace, source, expected, arguments_get(arguments, "--replace"));
    workspace_close(&workspace);
    return imported;
}
