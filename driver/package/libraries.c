/* Bundling shared libraries. It goes through each program's needs as the target's loader will, and
 * puts what the system lacks where that loader looks. */
#include "driver/package/steps.h"

#include "driver/inspect/facts.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <string.h>

static const char linux_libraries[] =
    "libc.so.6 libm.so.6 libmvec.so.1 libdl.so.2 libpthread.so.0 librt.so.1 libutil.so.1 "
    "libresolv.so.2 libanl.so.1 ld-linux*.so.* ld64.so.* libgcc_s.so.1 libstdc++.so.6";
static const char musl_libraries[] = "libc.so libc.musl-*.so.1 ld-musl-*";
/* mingw-w64 has import libraries for these too, but they do not come with Windows. */
static const char windows_redistributables[] =
    "msvcr[0-9]* msvcp[7-9]* msvcp1* vcruntime* d3dx* d3dcsx* d3dcompiler_3* d3dcompiler_4[0-6]* "
    "xinput1_[1-3]* x3daudio* xapofx*";

typedef struct {
    const Entry *entry;
    Strings inherited; /* folders of the release in which what loaded it tells it to look */
} Module;

/* One process, as far as it has got. */
typedef struct {
    Arena *arena;
    Edition *edition;
    VECTOR(Module) queue;
    Map loaded;
    PointerMap *reached; /* entries, by any process */
    Strings program_folders;
} Loader;

static bool is_windows(const Loader *loader) {
    return loader->edition->target->platform->system == OS_WINDOWS;
}

/* NULL if the folder is not relative to the module. */
static const char *from_origin(Arena *arena, const char *module, const char *folder) {
    const char *rest = text_after(folder, "$ORIGIN");
    if (!rest) rest = text_after(folder, "${ORIGIN}");
    return rest ? text_format(arena, "%s%s", path_folder(arena, module), rest) : NULL;
}

static Strings search_path(const Facts *facts) {
    return facts->runpath.count ? facts->runpath : facts->rpath;
}

/* The folders of the release that a module searches, and those that it hands on. glibc neither
 * hands on a RUNPATH nor looks past one. */
static Strings folders_searched(const Loader *loader, const Module *module, const Facts *facts,
                                Strings *handed_on) {
    Arena *arena = loader->arena;
    Strings folders = {0};
    FOR_EACH (written, search_path(facts)) {
        const char *folder = from_origin(arena, module->entry->place, *written);
        STRINGS_ADD(arena, &folders, folder ? path_confine(arena, folder) : NULL);
    }
    if (is_windows(loader) && !module->inherited.count)
        strings_add(arena, &folders, path_confine(arena, path_folder(arena, module->entry->place)));
    bool stands_alone = facts->runpath.count && loader->edition->target->glibc;
    if (!stands_alone) strings_add_all(arena, &folders, module->inherited);
    *handed_on = stands_alone ? module->inherited : folders;
    return folders;
}

/* Where on this machine a module's libraries may be. */
static Strings source_folders(const Loader *loader, const Entry *entry, const Facts *facts) {
    Arena *arena = loader->arena;
    const Edition *edition = loader->edition;
    Strings folders = {0};
    FOR_EACH (written, search_path(facts)) {
        const char *folder = from_origin(arena, entry->source, *written);
        strings_add(arena, &folders, folder ? folder : *written);
    }
    strings_add_all(arena, &folders, edition->library_folders);
    strings_add(arena, &folders, path_folder(arena, entry->source));
    strings_add_all(arena, &folders, edition->toolchain.layout.library_folders);
    /* A DLL is installed in the bin beside its import library's lib. */
    for (size_t i = 0, count = folders.count; is_windows(loader) && i < count; i++)
        strings_add(arena, &folders, path_join(arena, folders.items[i], "../bin"));
    FOR_EACH (layer, edition->sysroot.layers)
        strings_add(arena, &folders, path_join(arena, *layer, "usr/bin"));
    return folders;
}

static bool is_usable(const Loader *loader, const char *path) {
    const Edition *edition = loader->edition;
    Bytes contents;
    if (toolchain_is_host_file(loader->arena, &edition->toolchain, path) ||
        !file_map(path, &contents))
        return false;
    Binary binary = binary_identify(contents);
    file_unmap(contents);
    return binary.is_shared && binary_suits(&binary, edition->target);
}

static const char *locate(const Loader *loader, Strings folders, const char *name) {
    Arena *arena = loader->arena;
    FOR_EACH (folder, folders) {
        Strings names = {0};
        if (is_windows(loader)) names = folder_list(arena, *folder);
        else strings_add(arena, &names, name);
        FOR_EACH (candidate, names) {
            if (strcasecmp(*candidate, name) != 0) continue;
            const char *path = path_join(arena, *folder, *candidate);
            if (is_usable(loader, path)) return path;
        }
    }
    return NULL;
}

static bool comes_with_windows(const Loader *loader, const char *name) {
    Arena *arena = loader->arena;
    if (name_matches(arena, name, "api-ms-win-* ext-ms-*")) return true;
    const char *import_library =
        text_format(arena, "%s/usr/lib/lib%s.a", loader->edition->sysroot.root,
                    path_with_extension(arena, name, ""));
    /* It has thousands of those, so the user's own log.dll or input.dll has a namesake. */
    return !name_matches(arena, name, windows_redistributables) && file_exists(import_library) &&
           !locate(loader, loader->edition->library_folders, name);
}

static bool is_left_to_system(const Loader *loader, const char *name) {
    Arena *arena = loader->arena;
    const Edition *edition = loader->edition;
    FOR_EACH (pattern, edition->settings.values[SETTING_SYSTEM_LIBRARIES])
        if (name_matches(arena, name, is_windows(loader) ? text_lower(arena, *pattern) : *pattern))
            return true;
    if (is_windows(loader)) return comes_with_windows(loader, name);
    return name_matches(arena, name, edition->target->glibc ? linux_libraries : musl_libraries);
}

static bool refuse_missing(const Loader *loader, const Entry *user, const char *name) {
    report_error("%s needs %s, which is neither part of the system nor anywhere to bundle it from",
                 user->place, name);
    report_help("name its folder with -L, or add it with `langc sysroot add %s`",
                loader->edition->target->name);
    return FAIL_HELP("if users install it themselves, say --system-library %s", name);
}

static bool refuse_unreachable(const Entry *user, const char *name) {
    report_error("%s needs %s, but would not look for it in the release", user->place, name);
    report_help(
        "link the program with that library and -Wl,--disable-new-dtags,-rpath,'$ORIGIN/lib'");
    return FAIL_HELP("if users install it themselves, say --system-library %s", name);
}

static bool bundle(Loader *loader, const Entry *user, const Facts *facts, Strings searched,
                   const char *name, const Entry **bundled) {
    Arena *arena = loader->arena;
    Edition *edition = loader->edition;
    const char *source = locate(loader, source_folders(loader, user, facts), name);
    if (!source) return refuse_missing(loader, user, name);
    if (!searched.count) return refuse_unreachable(user, name);
    const char *place = path_join(arena, searched.items[0], name);
    if (!contents_add(arena, &edition->contents, (Entry){place, source, ENTRY_LIBRARY, NULL}))
        return false;
    strings_add(arena, &edition->bundled, place);
    *bundled = contents_find(arena, &edition->contents, place);
    return true;
}

/* Sets `*found` to NULL for a library that is loaded already or that the system has. */
static bool resolve(Loader *loader, const Entry *user, const Facts *facts, Strings searched,
                    const char *name, const Entry **found) {
    Arena *arena = loader->arena;
    Edition *edition = loader->edition;
    const char *key = is_windows(loader) ? text_lower(arena, name) : name;
    *found = NULL;
    if (map_get(&loader->loaded, key)) return true;
    map_set(arena, &loader->loaded, key, key);
    if (strchr(name, '/')) {
        report_error("%s needs %s by that path, which other machines lack", user->place, name);
        return FAIL_HELP("link the library with -Wl,-soname,%s, and then the program",
                         path_name(name));
    }
    FOR_EACH (folder, searched)
        if (!*found)
            *found = contents_find(arena, &edition->contents, path_join(arena, *folder, name));
    if (*found) return true;
    if (!is_left_to_system(loader, key)) return bundle(loader, user, facts, searched, name, found);
    if (!strings_contain(edition->system_libraries, key))
        strings_add(arena, &edition->system_libraries, key);
    return true;
}

static bool load_module(Loader *loader, Module module) {
    Arena *arena = loader->arena;
    Edition *edition = loader->edition;
    Facts facts;
    if (!facts_of_file(arena, module.entry->source, &facts)) return false;
    if (facts.glibc && !edition->target->glibc)
        return FAIL("%s is for glibc, which %s does not have", module.entry->source,
                    edition->target->name);
    if (facts.glibc > edition->target->glibc)
        return FAIL("%s needs glibc 2.%u, which %s does not promise", module.entry->source,
                    facts.glibc, edition->target->name);
    if (facts.glibc > edition->glibc) edition->glibc = facts.glibc;
    Strings handed_on;
    Strings searched = folders_searched(loader, &module, &facts, &handed_on);
    if (!loader->program_folders.count) loader->program_folders = handed_on;
    FOR_EACH (name, facts.needed) {
        const Entry *found = NULL;
        if (!resolve(loader, module.entry, &facts, searched, *name, &found)) return false;
        if (!found) continue;
        if (found->link)
            found =
                contents_find(arena, &edition->contents,
                              path_confine(arena, path_join(arena, path_folder(arena, found->place),
                                                            found->link)));
        if (!found) return refuse_missing(loader, module.entry, *name);
        pointer_map_set(arena, loader->reached, found, found);
        VECTOR_PUSH(arena, &loader->queue, {found, handed_on});
    }
    return true;
}

/* Breadth first, as the loader goes. */
static bool load(Loader *loader, const Entry *entry) {
    loader->queue.count = 0;
    VECTOR_PUSH(loader->arena, &loader->queue, {entry, loader->program_folders});
    for (size_t i = 0; i < loader->queue.count; i++)
        if (!load_module(loader, loader->queue.items[i])) return false;
    return true;
}

bool libraries_bundle(Arena *arena, Edition *edition) {
    if (edition->target->platform->format == FORMAT_WASM) return true;
    PointerMap reached = {0};
    const Loader fresh = {.arena = arena, .edition = edition, .reached = &reached};
    Loader first = fresh;
    size_t count = edition->contents.entries.count;
    for (size_t i = 0; i < count; i++) {
        const Entry *entry = edition->contents.entries.items[i];
        Loader other = fresh;
        if (entry->role == ENTRY_PROGRAM && !load(first.queue.count ? &other : &first, entry))
            return false;
    }
    /* A library that no program needs is taken for a plug-in of the first. */
    for (size_t i = 0; i < count; i++) {
        const Entry *entry = edition->contents.entries.items[i];
        if (entry->role == ENTRY_LIBRARY && !pointer_map_get(&reached, entry) &&
            !load(&first, entry))
            return false;
    }
    strings_sort(edition->bundled);
    strings_sort(edition->system_libraries);
    return true;
}
