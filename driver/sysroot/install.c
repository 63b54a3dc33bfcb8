/* install and lock. */
#include "sysroots/install.h"
#include "driver/sysroot/actions.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/fetch.h"
#include "sysroots/layers/debian_layer.h"
#include "sysroots/store/contents.h"
#include "sysroots/store/store.h"

/* Whether the tree at `root` is the pinned one, file for file. */
static bool is_present(Arena *arena, const char *root, const Manifest *pin) {
    Manifest installed;
    return root && file_exists(path_join(arena, root, MANIFEST_NAME)) &&
           manifest_read(arena, root, &installed) && text_equal(installed.sha256, pin->sha256) &&
           contents_verify(arena, root, pin, false);
}

static bool restore(const Workspace *workspace, const Sysroot *sysroot, const Manifest *pin) {
    Arena *arena = workspace->arena;
    const char *title = manifest_title(arena, pin);
    Manifest made;
    if (is_present(arena, sysroot_root_of(sysroot, pin->layer), pin)) return true;
    if (layer_is_own(pin->layer)) {
        report_error("langc.lock pins %s, which someone built, so it cannot be downloaded", title);
        return help_with_locked_pack();
    }
    if (!(pin->layer ? debian_layer_restore(workspace, pin)
                     : sysroot_install(workspace, pin->target, pin, &made)))
        return false;
    announce("installed", title);
    return true;
}

static bool install_pinned(const Workspace *workspace, const Lock *lock, const Sysroot *sysroot) {
    FOR_EACH (pin, lock->pins)
        if (pin->target == sysroot->target && !restore(workspace, sysroot, pin)) return false;
    return true;
}

/* Added layers stay. Debian's is made again only if it is damaged or newer versions are wanted. */
static bool install_newest(const Workspace *workspace, Sysroot *sysroot, bool update) {
    Arena *arena = workspace->arena;
    Manifest base;
    if (!sysroot_install(workspace, sysroot->target, NULL, &base)) return false;
    announce("installed", manifest_title(arena, &base));

    const char *root = sysroot_root_of(sysroot, PACKAGES_LAYER);
    Manifest old;
    Manifest layer;
    if (!root) return true;
    if (!manifest_read(arena, root, &old)) return false;
    if (!update && contents_verify(arena, root, &old, false)) return true;
    if (!sysroot_require(arena, sysroot->target, sysroot) ||
        !debian_layer_make(workspace, sysroot, old.requested, &layer))
        return false;
    announce("installed", manifest_title(arena, &layer));

    return true;
}

/* The newest versions of the packages that the lock asks for, whatever else the store has. */
static bool update_pinned(const Workspace *workspace, Lock *lock, const Target *target) {
    Arena *arena = workspace->arena;
    const Manifest *pin = manifests_find(lock->pins, target, PACKAGES_LAYER);
    Manifest base;
    Manifest layer;
    Sysroot sysroot;
    if (!sysroot_install(workspace, target, NULL, &base)) return false;
    if (pin && !(sysroot_require(arena, target, &sysroot) &&
                 debian_layer_make(workspace, &sysroot, pin->requested, &layer)))
        return false;
    if (pin) lock_set(arena, lock, &layer);
    lock_set(arena, lock, &base);
    if (!lock_save(arena, lock, target)) return false;
    announce("updated and pinned", target->name);
    return true;
}

static bool install_target(Arena *arena, const Target *target, bool update) {
    Workspace workspace;
    Sysroot sysroot;
    bool installed = workspace_open_in_store(arena, target->name, &workspace) &&
                     sysroot_find(arena, target, &sysroot);
    /* Read only once it is our turn, because another langc may be changing the target's pins. */
    Lock lock;
    installed = installed && lock_find(arena, &lock);
    if (installed && !lock_has(&lock, target))
        installed = install_newest(&workspace, &sysroot, update);
    else if (installed)
        installed = update ? update_pinned(&workspace, &lock, target)
                           : install_pinned(&workspace, &lock, &sysroot);
    workspace_close(&workspace);
    return installed;
}

bool target_make_present(Arena *arena, const Lock *lock, const Target *target) {
    Sysroot sysroot;

    if (!sysroot_find(arena, target, &sysroot)) return false;
    return (sysroot.root && !lock_has(lock, target)) || install_target(arena, target, false);
}

/* For the build: puts the core sysroots in the installation itself. */
static bool install_bundle(Arena *arena, TargetList targets) {
    bool are_named = targets.count;
    FOR_EACH (target, target_table())
        if (!are_named && target->bundled) VECTOR_PUSH(arena, &targets, target);
    FOR_EACH (target, targets) {
        Workspace workspace;
        Manifest made;
        bool installed =
            workspace_open(arena, installation_path(arena, ""), (*target)->name, &workspace) &&
            sysroot_install(&workspace, *target, NULL, &made);
        workspace_close(&workspace);
        if (!installed) return false;
        announce("bundled", manifest_title(arena, &made));
    }
    return true;
}

bool action_install(Arena *arena, const Arguments *arguments) {
    TargetList targets = {0};
    Lock lock;
    if (!targets_named(arena, arguments->operands, &targets)) return false;
    if (arguments_get(arguments, "--bundle")) return install_bundle(arena, targets);
    if (!lock_find(arena, &lock)) return false;
    if (!targets.count) targets = lock_targets(arena, &lock);
    if (!targets.count) {
        report_error("no target is named, and no langc.lock here pins one");
        return FAIL_HELP("`langc targets` lists them");
    }
    bool update = arguments_get(arguments, "--update");
    FOR_EACH (target, targets) {
        Arena scratch = {0};
        bool installed = install_target(&scratch, *target, update);
        arena_release(&scratch);
        if (!installed) return false;
        if (!update && lock_has(&lock, *target))
            announce("as langc.lock pins it:", (*target)->name);
    }
    return true;
}

bool action_lock(Arena *arena, const Arguments *arguments) {
    TargetList targets = {0};
    Lock lock;
    if (!targets_named(arena, arguments->operands, &targets) || !lock_find(arena, &lock))
        return false;
    FOR_EACH (target, targets) {
        Sysroot sysroot;
        if (!sysroot_require(arena, *target, &sysroot)) return false;
        lock_drop(&lock, *target, NULL);
        Strings roots = sysroot_trees(arena, &sysroot);
        FOR_EACH (root, roots) {
            Manifest manifest;
            if (!manifest_read(arena, *root, &manifest) ||
                !contents_verify(arena, *root, &manifest, true))
                return false;
            lock_set(arena, &lock, &manifest);
        }
        if (!lock_save(arena, &lock, *target)) return false;
    }
    announce("wrote", lock.path);
    return true;
}
