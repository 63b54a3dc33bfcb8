#include "sysroots/store/lock.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/fetch.h"
#include "sysroots/store/workspace.h"

#include <stdlib.h>
#include <string.h>

static const char lock_name[] = "langc.lock";

static bool read_pins(Arena *arena, Lock *lock) {
    Bytes text;
    if (!file_read(arena, lock->path, &text)) return FAIL_SYSTEM("cannot read %s", lock->path);
    return manifests_parse(arena, text, lock->path, &lock->pins);
}

bool lock_find(Arena *arena, Lock *lock) {
    *lock = (Lock){0};
    for (const char *folder = file_real_path(arena, "."); folder;
         folder = folder[1] ? path_folder(arena, folder) : NULL) {
        const char *path = path_join(arena, folder, lock_name);
        if (!file_is_regular(path)) continue;
        lock->path = path;
        return read_pins(arena, lock);
    }
    return true;
}

bool lock_has(const Lock *lock, const Target *target) {
    FOR_EACH (pin, lock->pins)
        if (pin->target == target) return true;
    return false;
}

TargetList lock_targets(Arena *arena, const Lock *lock) {
    TargetList targets = {0};
    FOR_EACH (target, target_table())
        if (lock_has(lock, target)) VECTOR_PUSH(arena, &targets, target);
    return targets;
}

static bool check_pin(Arena *arena, const Lock *lock, const Manifest *pin, const char *root) {
    Manifest installed;
    if (root && !manifest_read(arena, root, &installed)) return false;
    if (root && text_equal(installed.sha256, pin->sha256)) return true;
    report_error(root ? "%s is not the one that %s pins" : "%s is not installed, and %s pins it",
                 manifest_title(arena, pin), lock->path);
    if (layer_is_own(pin->layer)) return help_with_locked_pack();
    return FAIL_HELP("langc sysroot install %s", pin->target->name);
}

bool lock_apply(Arena *arena, const Lock *lock, Sysroot *sysroot) {
    if (!lock_has(lock, sysroot->target)) return true;
    FOR_EACH (pin, lock->pins)
        if (pin->target == sysroot->target &&
            !check_pin(arena, lock, pin, sysroot_root_of(sysroot, pin->layer)))
            return false;
    Strings pinned = {0};
    FOR_EACH (root, sysroot->layers)
        if (manifests_find(lock->pins, sysroot->target, path_name(*root)))
            strings_add(arena, &pinned, *root);
        else strings_add(arena, &sysroot->unpinned_layers, path_name(*root));
    sysroot->layers = pinned;
    return true;
}

bool sysroot_require_locked(Arena *arena, const Target *target, Sysroot *sysroot) {
    Lock lock;
    return sysroot_require(arena, target, sysroot) && lock_find(arena, &lock) &&
           lock_apply(arena, &lock, sysroot);
}

void lock_set(Arena *arena, Lock *lock, const Manifest *manifest) {
    Manifest *old = manifests_find(lock->pins, manifest->target, manifest->layer);
    if (old) *old = *manifest;
    else VECTOR_PUSH(arena, &lock->pins, *manifest);
}

void lock_drop(Lock *lock, const Target *target, const char *layer) {
    size_t kept = 0;
    FOR_EACH (pin, lock->pins)
        if (pin->target != target || (layer && !(pin->layer && text_equal(pin->layer, layer))))
            lock->pins.items[kept++] = *pin;
    lock->pins.count = kept;
}

static int by_place(const void *left, const void *right) {
    const Manifest *first = left;
    const Manifest *second = right;
    int order = strcmp(first->target->name, second->target->name);
    return order ? order
                 : strcmp(first->layer ? first->layer : "", second->layer ? second->layer : "");
}

static bool merge_and_write(Arena *arena, const Lock *lock, const Target *target) {
    Lock merged = {.path = lock->path};
    if (file_exists(merged.path) && !read_pins(arena, &merged)) return false;
    lock_drop(&merged, target, NULL);
    FOR_EACH (pin, lock->pins)
        if (pin->target == target) lock_set(arena, &merged, pin);
    if (merged.pins.count) qsort(merged.pins.items, merged.pins.count, sizeof(Manifest), by_place);
    return file_replace(arena, merged.path, text_bytes(manifests_text(arena, merged.pins))) ||
           FAIL_SYSTEM("cannot write %s", merged.path);
}

bool lock_save(Arena *arena, Lock *lock, const Target *target) {
    if (!lock->path) lock->path = lock_name;
    Workspace turn;
    bool saved =
        workspace_open_in_store(arena, "lock-file", &turn) && merge_and_write(arena, lock, target);
    workspace_close(&turn);
    return saved;
}
