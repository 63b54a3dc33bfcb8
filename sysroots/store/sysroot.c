#include "sysroots/store/sysroot.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

static Strings find_layers(Arena *arena, const Target *target) {
    Strings roots = {0};
    const char *folder = store_path(arena, path_join(arena, "layers", target->name));
    if (!folder) return roots;
    Strings names = folder_list(arena, folder);
    FOR_EACH (name, names)
        if (layer_is_own(*name) && folder_exists(path_join(arena, folder, *name)))
            strings_add(arena, &roots, path_join(arena, folder, *name));
    if (strings_contain(names, PACKAGES_LAYER))
        strings_add(arena, &roots, path_join(arena, folder, PACKAGES_LAYER));
    return roots;
}

bool sysroot_find(Arena *arena, const Target *target, Sysroot *sysroot) {
    *sysroot = (Sysroot){.target = target};
    if (!store_check_format(arena)) return false;
    const char *place = manifest_place(arena, &(Manifest){.target = target});
    const char *stored = store_path(arena, place);
    const char *bundled = installation_path(arena, place);
    if (stored && folder_exists(stored)) sysroot->root = stored;
    else if (folder_exists(bundled)) sysroot->root = bundled;
    sysroot->is_bundled = sysroot->root == bundled;
    sysroot->layers = find_layers(arena, target);
    return true;
}

bool sysroot_require(Arena *arena, const Target *target, Sysroot *sysroot) {
    if (!sysroot_find(arena, target, sysroot)) return false;
    if (sysroot->root) return true;
    report_error("no sysroot is installed for %s", target->name);
    return FAIL_HELP("langc sysroot install %s", target->name);
}

const char *sysroot_root_of(const Sysroot *sysroot, const char *layer) {
    if (!layer) return sysroot->root;
    FOR_EACH (root, sysroot->layers)
        if (text_equal(path_name(*root), layer)) return *root;
    return NULL;
}

Strings sysroot_trees(Arena *arena, const Sysroot *sysroot) {
    Strings roots = {0};
    STRINGS_ADD(arena, &roots, sysroot->root);
    strings_add_all(arena, &roots, sysroot->layers);
    return roots;
}
