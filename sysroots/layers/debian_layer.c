#include "sysroots/layers/debian_layer.h"

#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/apt.h"
#include "sysroots/fetch/fetch.h"
#include "sysroots/layers/layer.h"
#include "sysroots/recipes/recipe.h"
#include "sysroots/unpack/unpack.h"

#include <ctype.h>
#include <string.h>

static bool help_with_own_build(const Target *target) {
    return FAIL_HELP("build the library with -target %s, then: langc sysroot add %s --from FOLDER",
                     target->name, target->name);
}

static bool check_request(const Target *target, Strings requested) {
    const Part *libraries = &recipe_for(target)->libraries;
    if (!libraries->origin) {
        report_error("Debian has no libraries for %s", target->name);
        return help_with_own_build(target);
    }
    FOR_EACH (name, requested) {
        /* apt would read a final "-" as an order to remove. */
        if (!isalnum((unsigned char)**name) ||
            (*name)[strspn(*name, "abcdefghijklmnopqrstuvwxyz0123456789+-.")] ||
            text_ends_with(*name, "-")) {
            report_error("'%s' is not the name of a Debian package", *name);
            return FAIL_HELP("give the name alone, with no architecture or version; a folder or an "
                             "archive goes after --from");
        }
        if (libraries->packages && !strstr(*name, libraries->packages)) {
            report_error("%s is not for %s; Debian's few libraries for it have '%s' in their names",
                         *name, target->name, libraries->packages);
            return help_with_own_build(target);
        }
    }
    return true;
}

/* What the sysroot provides, so that apt does not bring another C library. */
static bool present_packages(Arena *arena, const Sysroot *sysroot, const char *origin,
                             Packages *present) {
    Manifest base;
    if (!manifest_read(arena, sysroot->root, &base)) return false;
    FOR_EACH (package, base.packages)
        if (text_equal(package->origin, origin)) VECTOR_PUSH(arena, present, *package);
    /* Whether its version will do is judged from the libraries themselves. */
    static const char *const c_library[] = {"libc6", "libc6-dev", "linux-libc-dev"};
    for (size_t i = 0; i < COUNT_OF(c_library); i++)
        if (sysroot->target->glibc && !packages_find(*present, c_library[i]))
            VECTOR_PUSH(arena, present, {.name = c_library[i], .version = "99"});
    return true;
}

/* Those that have no owner yet, so that a release can name the package of each that it uses. */
static void note_libraries(const Tree *tree, Map *owners, Package *package) {
    package->libraries = (Strings){0};
    for (size_t i = 0; i < tree->digests.capacity; i++) {
        const char *path = tree->digests.entries[i].key;
        if (!path || map_get(owners, path)) continue;
        map_set(tree->arena, owners, path, package);
        if (strstr(path_name(path), ".so.") ||
            text_is_one_of(path_extension(path), ".a .o .so .dll"))
            strings_add(tree->arena, &package->libraries, path_name(path));
    }
    strings_sort(package->libraries);
}

static bool assemble(const Workspace *workspace, Strings names, const Manifest *pin,
                     Manifest *manifest) {
    Arena *arena = workspace->arena;
    const Target *target = manifest->target;
    const Part *libraries = &recipe_for(target)->libraries;
    Rules rules = recipe_expand_rules(arena, target, libraries->rules);
    Tree tree = {.arena = arena, .root = workspace_new_folder(workspace, "layer")};
    if (!tree.root || !packages_fetch(arena, recipe_expand(arena, target, libraries->origin), names,
                                      pin ? &pin->packages : NULL, &manifest->packages))
        return false;
    Map owners = {0};
    FOR_EACH (package, manifest->packages) {
        if (!unpack_file(&tree, READ_PACKAGE, package->path, package->name, rules)) return false;
        note_libraries(&tree, &owners, package);
    }
    return layer_finish(workspace, &tree, rules, pin, manifest);
}

bool debian_layer_make(const Workspace *workspace, const Sysroot *sysroot, Strings requested,
                       Manifest *made) {
    Arena *arena = workspace->arena;
    const Target *target = sysroot->target;
    if (!check_request(target, requested)) return false;
    const char *origin = recipe_expand(arena, target, recipe_for(target)->libraries.origin);
    Packages present = {0};
    Strings needed = {0};
    if (!present_packages(arena, sysroot, origin, &present)) return false;
    FOR_EACH (name, requested)
        if (packages_find(present, *name))
            return FAIL("the sysroot for %s has %s already", target->name, *name);
    if (!apt_resolve(arena, origin, requested, present, &needed)) return false;
    if (!needed.count) return FAIL("the sysroot for %s has all of that already", target->name);
    strings_sort(needed);
    strings_sort(requested);
    *made = (Manifest){.target = target, .layer = PACKAGES_LAYER, .requested = requested};
    return assemble(workspace, needed, NULL, made);
}

bool debian_layer_restore(const Workspace *workspace, const Manifest *pin) {
    Strings names = {0};
    FOR_EACH (package, pin->packages) strings_add(workspace->arena, &names, package->name);
    Manifest made = {.target = pin->target, .layer = PACKAGES_LAYER, .requested = pin->requested};
    return check_request(pin->target, pin->requested) && assemble(workspace, names, pin, &made);
}
