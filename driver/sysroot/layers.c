/* add and remove. In a project whose langc.lock pins the target, both keep the lock in step. */
#include "driver/sysroot/actions.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/layers/debian_layer.h"
#include "sysroots/layers/own_layer.h"

typedef struct {
    Arena *arena;
    const Arguments *arguments;
    Workspace workspace;
    Sysroot sysroot;
    Lock lock;
    bool is_pinned;
} Change;

typedef bool Changer(Change *change, Strings names);

static bool make_change(Arena *arena, const Arguments *arguments, Changer *changer) {
    Change change = {.arena = arena, .arguments = arguments};
    TargetList targets = {0};
    Strings first = {.items = arguments->operands.items, .count = 1};
    if (!targets_named(arena, first, &targets)) return false;
    const Target *target = targets.items[0];
    /* Read only once it is our turn, because another langc may be changing the same layer. */
    bool changed = workspace_open_in_store(arena, target->name, &change.workspace) &&
                   sysroot_find(arena, target, &change.sysroot) && lock_find(arena, &change.lock);
    change.is_pinned = changed && lock_has(&change.lock, target);
    changed = changed && changer(&change, strings_skip(arguments->operands, 1));
    workspace_close(&change.workspace);
    return changed;
}

/* With no manifest, the layer is gone. */
static bool update_lock(Change *change, const char *layer, const Manifest *manifest) {
    if (!change->is_pinned) return true;
    if (manifest) lock_set(change->arena, &change->lock, manifest);
    else lock_drop(&change->lock, change->sysroot.target, layer);
    if (!lock_save(change->arena, &change->lock, change->sysroot.target)) return false;
    announce("updated", change->lock.path);
    return true;
}

/* The project's list if it has one, and otherwise the store's. */
static bool requested_so_far(const Change *change, Strings *requested) {
    const char *root = sysroot_root_of(&change->sysroot, PACKAGES_LAYER);
    const Manifest *pin = manifests_find(change->lock.pins, change->sysroot.target, PACKAGES_LAYER);
    Manifest installed = {0};
    if (!change->is_pinned && root && !manifest_read(change->arena, root, &installed)) return false;
    strings_add_all(change->arena, requested, pin ? pin->requested : installed.requested);
    return true;
}

static bool remake_packages(Change *change, Strings requested) {
    Arena *arena = change->arena;
    Manifest made;
    if (!sysroot_require(arena, change->sysroot.target, &change->sysroot) ||
        !debian_layer_make(&change->workspace, &change->sysroot, requested, &made))
        return false;
    announce(text_format(arena, "%s has", made.target->name),
             text_format(arena, "%s (%zu packages)", strings_join(arena, made.requested, " "),
                         made.packages.count));
    return update_lock(change, PACKAGES_LAYER, &made);
}

static bool add_packages(Change *change, Strings names) {
    Strings requested = {0};
    if (!requested_so_far(change, &requested)) return false;
    FOR_EACH (name, names)
        if (!strings_contain(requested, *name)) strings_add(change->arena, &requested, *name);
    return remake_packages(change, requested);
}

static bool add_own_build(Change *change, Strings names) {
    Arena *arena = change->arena;
    const char *path = arguments_get(change->arguments, "--from");
    const char *name = arguments_get(change->arguments, "--name");
    if (names.count) return FAIL("add either packages or --from, not both in one command");
    bool replaces = sysroot_root_of(&change->sysroot, name ? name : own_layer_name(arena, path));
    /* Many libraries are installed into folders with the same name, such as "prefix". */
    if (replaces && !name) {
        report_error("%s has a layer called '%s' already", change->sysroot.target->name,
                     own_layer_name(arena, path));
        return FAIL_HELP("--name %s replaces it, and another name adds this beside it",
                         own_layer_name(arena, path));
    }
    Manifest made;
    if (!own_layer_make(&change->workspace, change->sysroot.target, path,
                        name ? name : own_layer_name(arena, path), &made))
        return false;
    announce(replaces ? "replaced" : "added", manifest_title(arena, &made));
    return update_lock(change, made.layer, &made);
}

bool action_add(Arena *arena, const Arguments *arguments) {
    if (arguments_get(arguments, "--from")) return make_change(arena, arguments, add_own_build);
    if (arguments_get(arguments, "--name")) return FAIL("--name goes with --from");
    if (arguments->operands.count > 1) return make_change(arena, arguments, add_packages);
    report_error("there is nothing to add");
    return FAIL_HELP("name Debian packages such as libssl-dev, or give --from FOLDER-OR-ARCHIVE");
}

static bool withdraw(Change *change, const char *layer) {
    Manifest tree = {.target = change->sysroot.target, .layer = layer};
    if (!workspace_withdraw(&change->workspace, manifest_place(change->arena, &tree))) return false;
    announce("removed", manifest_title(change->arena, &tree));
    return true;
}

static bool remove_layer(Change *change, const char *layer) {
    return (!sysroot_root_of(&change->sysroot, layer) || withdraw(change, layer)) &&
           update_lock(change, layer, NULL);
}

static bool remove_named(Change *change, Strings names) {
    Strings requested = {0};
    /* Removing the whole layer must work even if its manifest is damaged. */
    bool only_layers = true;
    FOR_EACH (name, names) only_layers &= sysroot_root_of(&change->sysroot, *name) != NULL;
    if (!only_layers && !requested_so_far(change, &requested)) return false;
    Strings layers = {0};
    FOR_EACH (name, names) {
        if (strings_contain(requested, *name) || strings_contain(layers, *name)) continue;
        if (!sysroot_root_of(&change->sysroot, *name) &&
            !(**name && manifests_find(change->lock.pins, change->sysroot.target, *name))) {
            report_error("%s has no added package or layer called '%s'",
                         change->sysroot.target->name, *name);
            return FAIL_HELP("`langc sysroot list` shows what was added");
        }
        strings_add(change->arena, &layers, *name);
    }
    Strings kept = {0};
    FOR_EACH (name, requested)
        if (!strings_contain(names, *name)) strings_add(change->arena, &kept, *name);
    if (kept.count < requested.count && !strings_contain(layers, PACKAGES_LAYER) &&
        !(kept.count ? remake_packages(change, kept) : remove_layer(change, PACKAGES_LAYER)))
        return false;
    FOR_EACH (layer, layers)
        if (!remove_layer(change, *layer)) return false;
    return true;
}

/* The lock stays as it is: this frees space, and `install` brings it all back. */
static bool remove_target(Change *change, Strings names) {
    const Sysroot *sysroot = &change->sysroot;
    bool all = arguments_get(change->arguments, "--all");
    if (names.count) return all ? FAIL("give either names or --all") : remove_named(change, names);
    bool has_base = sysroot->root && !sysroot->is_bundled;
    if (!has_base && !sysroot->layers.count)
        return FAIL(sysroot->root ? "%s is bundled with langc, and the store has nothing for it"
                                  : "%s is not installed",
                    sysroot->target->name);
    if (has_base && !withdraw(change, NULL)) return false;
    FOR_EACH (root, sysroot->layers) {
        const char *layer = path_name(*root);
        if (!all && layer_is_own(layer))
            announce(
                "kept your own layer",
                text_format(change->arena, "'%s'; name it, or give --all, to remove it", layer));
        else if (!withdraw(change, layer)) return false;
    }
    return true;
}

bool action_remove(Arena *arena, const Arguments *arguments) {
    return make_change(arena, arguments, remove_target);
}
