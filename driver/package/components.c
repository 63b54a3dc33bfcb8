#include "driver/package/components.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <stdlib.h>
#include <string.h>

/* A sysroot's manifest does not say which package a file is from, and some are built from source.
 * The first row that fits the file, and the first of its patterns that fits a package, decide. */
static const struct {
    const char *files, *packages;
} sysroot_owners[] = {
    {"libstdc++* libsupc++*", "libstdc++-*-dev* libstdcxx-* g++-*"},
    {"libc++abi*", "libc++abi-*"},
    {"libc++* libunwind*", "libc++-* llvm-toolchain-*"},
    {"libclang_rt* crtbegin* crtend*", "libclang-rt-*"},
    {"libatomic.so*", "libatomic1*"},
    {"libgcc* libatomic* libssp* crtbegin* crtend* crtfastmath*",
     "libgcc-*dev* lib32gcc-* gcc-mingw-w64-[!b]* gcc-*-eabi gcc-*-elf"},
    {"libcrypt.*", "libcrypt1"},
    {"*", "libc6-dev* sysroot_* musl mingw-w64-*-dev mingw-w64 wasi-libc picolibc-*"},
};

typedef struct {
    const char *root; /* a real path */
    Manifest manifest;
} Tree;

typedef struct {
    Arena *arena;
    VECTOR(Tree) trees;
    Components *components;
} Finder;

static const Package *owner_in_sysroot(Arena *arena, const Manifest *manifest, const char *name) {
    for (size_t i = 0; i < COUNT_OF(sysroot_owners); i++) {
        if (!name_matches(arena, name, sysroot_owners[i].files)) continue;
        Strings patterns = strings_split(arena, sysroot_owners[i].packages, " ");
        FOR_EACH (pattern, patterns)
            FOR_EACH (package, manifest->packages)
                if (name_matches(arena, package->name, *pattern)) return package;
    }
    return NULL;
}

static const Package *owner_of(Arena *arena, const Manifest *manifest, const char *name) {
    if (!manifest->layer) return owner_in_sysroot(arena, manifest, name);
    FOR_EACH (package, manifest->packages)
        if (strings_contain(package->libraries, name)) return package;
    return NULL;
}

static const char *copyright_file(Arena *arena, const Tree *tree, const char *name) {
    if (text_starts_with(name, "llvm-toolchain-")) name = "libc++";
    const char *path = text_format(arena, "%s/usr/share/doc/%s/copyright", tree->root, name);
    return file_exists(path) ? path : NULL;
}

static Strings licence_files(Arena *arena, const Tree *tree, const Package *package) {
    Strings files = {0};
    if (!package) {
        FOR_EACH (file, tree->manifest.licences)
            strings_add(arena, &files, path_join(arena, tree->root, *file));
        return files;
    }
    STRINGS_ADD(arena, &files, copyright_file(arena, tree, package->name));
    /* Debian's packages from one source have one version, and may share one file. */
    FOR_EACH (sibling, tree->manifest.packages)
        if (!files.count && text_equal(sibling->version, package->version))
            STRINGS_ADD(arena, &files, copyright_file(arena, tree, sibling->name));
    return files;
}

static Component *component_named(const Finder *finder, const char *name) {
    FOR_EACH (component, *finder->components)
        if (text_equal(component->name, name)) return component;
    VECTOR_PUSH(finder->arena, finder->components, {.name = name});
    return &finder->components->items[finder->components->count - 1];
}

/* NULL for a file that is in no sysroot or layer. */
static Component *component_of(const Finder *finder, const char *path) {
    Arena *arena = finder->arena;
    const char *real = file_real_path(arena, path);
    FOR_EACH (tree, finder->trees) {
        if (!real || !path_below(real, tree->root)) continue;
        const Manifest *manifest = &tree->manifest;
        const Package *package = owner_of(arena, manifest, path_name(real));
        const char *name = package                         ? package->name
                           : layer_is_own(manifest->layer) ? manifest->layer
                                                           : path_name(real);
        Component *component = component_named(finder, name);
        component->package = package;
        component->licence_files = licence_files(arena, tree, package);
        if (!component->licence_files.count && !(package && package->licence) &&
            !component->linked.count && !component->bundled.count) {
            report_warning("%s has no licence file, so the release lacks one for it", name);
            report_help(
                "add the library with a share/doc/NAME/copyright, or --include its licence");
        }
        return component;
    }
    return NULL;
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const Component *)left)->name, ((const Component *)right)->name);
}

bool components_find(Arena *arena, const Edition *edition, Components *components) {
    Finder finder = {.arena = arena, .components = components};
    Strings roots = sysroot_trees(arena, &edition->sysroot);
    FOR_EACH (root, roots) {
        Tree tree = {.root = file_real_path(arena, *root)};
        if (!manifest_read(arena, *root, &tree.manifest)) return false;
        VECTOR_PUSH(arena, &finder.trees, tree);
    }
    FOR_EACH (path, edition->linked) {
        const char *name = path_name(*path);
        /* These leave only their names in a program. */
        if (name_matches(arena, name, "*.so *.so.* *.dll.a")) continue;
        Component *component = component_of(&finder, *path);
        if (component && !strings_contain(component->linked, name))
            strings_add(arena, &component->linked, name);
    }
    FOR_EACH (place, edition->bundled) {
        Component *component =
            component_of(&finder, contents_find(arena, &edition->contents, *place)->source);
        if (!component) component = component_named(&finder, path_name(*place));
        strings_add(arena, &component->bundled, *place);
    }
    FOR_EACH (component, *components) strings_sort(component->linked);
    if (components->count) qsort(components->items, components->count, sizeof(Component), by_name);
    return true;
}
