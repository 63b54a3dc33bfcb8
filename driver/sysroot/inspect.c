/* list, path and verify: the actions that change nothing. */
#include "driver/sysroot/actions.h"
#include "sysroots/store/contents.h"
#include "sysroots/store/document.h"

#include <stdio.h>

static void print_row(Arena *arena, const Manifest *manifest, const char *root) {
    enum { MEGABYTE = 1000000 };
    const char *name = manifest->target->name;
    if (manifest->layer)
        name = text_format(arena, "  + %s",
                           manifest->requested.count ? strings_join(arena, manifest->requested, " ")
                                                     : manifest->layer);
    printf("%-26s %4zu MB  %s\n", name, (manifest->size + MEGABYTE - 1) / MEGABYTE, root);
}

static bool list_target(Arena *arena, const Target *target, json_t *list) {
    Sysroot sysroot;
    if (!sysroot_find(arena, target, &sysroot)) return false;
    if (!list && !sysroot.root && sysroot.layers.count)
        printf("%-26s not installed\n", target->name);
    Strings roots = sysroot_trees(arena, &sysroot);
    FOR_EACH (root, roots) {
        Manifest manifest;
        if (!manifest_read(arena, *root, &manifest)) return false;
        if (!list) {
            print_row(arena, &manifest, *root);
            continue;
        }
        json_t *record = manifest_to_json(&manifest);
        json_object_set_new(record, "path", json_string(*root));
        json_object_set_new(record, "bundled", json_boolean(sysroot.is_bundled && !manifest.layer));
        json_array_append_new(list, record);
    }
    return true;
}

bool action_list(Arena *arena, const Arguments *arguments) {
    json_t *list = arguments_get(arguments, "--json") ? json_array() : NULL;
    bool listed = true;
    FOR_EACH (target, target_table()) listed = listed && list_target(arena, target, list);
    const char *text = list ? document_text(arena, list) : "";
    return listed && fputs(text, stdout) >= 0;
}

bool action_path(Arena *arena, const Arguments *arguments) {
    TargetList targets = {0};
    Sysroot sysroot;
    if (!targets_named(arena, arguments->operands, &targets) ||
        !sysroot_require_locked(arena, targets.items[0], &sysroot))
        return false;
    puts(arguments_get(arguments, "--layers")
             ? strings_join(arena, sysroot_trees(arena, &sysroot), "\n")
             : sysroot.root);
    return true;
}

static bool verify_target(Arena *arena, const Lock *lock, Sysroot *sysroot) {
    bool is_intact = true;
    Strings roots = sysroot_trees(arena, sysroot);
    FOR_EACH (root, roots) {
        Manifest manifest;
        if (manifest_read(arena, *root, &manifest) &&
            contents_verify(arena, *root, &manifest, true))
            announce("intact:", manifest_title(arena, &manifest));
        else is_intact = false;
    }
    return lock_apply(arena, lock, sysroot) && is_intact;
}

bool action_verify(Arena *arena, const Arguments *arguments) {
    TargetList targets = {0};
    Lock lock;
    if (!targets_named(arena, arguments->operands, &targets) || !lock_find(arena, &lock))
        return false;
    bool are_named = targets.count;
    FOR_EACH (target, target_table())
        if (!are_named) VECTOR_PUSH(arena, &targets, target);
    bool is_intact = true;
    FOR_EACH (target, targets) {
        Sysroot sysroot;
        if (!(are_named ? sysroot_require : sysroot_find)(arena, *target, &sysroot)) return false;
        is_intact &= verify_target(arena, &lock, &sysroot);
    }
    return is_intact;
}
