#include "sysroots/store/layout.h"

#include "support/file.h"
#include "support/path.h"
#include "targets/triple.h"

#include <string.h>
#include <sys/stat.h>

/* In the order of search. "@" is the target's own folder name, as Debian or mingw-w64 has it. */
static const char header_places[] =
    "usr/local/include usr/include/@ usr/@/include @/include usr/include include";
static const char library_places[] =
    "usr/local/lib/@ usr/lib/@ lib/@ usr/@/lib @/lib usr/lib64 lib64 usr/local/lib usr/lib lib";
static const char gcc_places[] = "usr/lib/gcc lib/gcc usr/lib64/gcc usr/lib/gcc-cross";

typedef struct {
    Arena *arena;
    const Target *target;
    const char *root;
    const char *own_name;
    VECTOR(struct stat) seen;
} Search;

typedef struct {
    const char *folder, *triple, *version;
    const char *cxx_headers; /* NULL if this GCC came without them */
} Gcc;

/* Skips a folder that is missing, or that is one already listed under another name. */
static void add_folder(Search *search, Strings *folders, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) return;
    FOR_EACH (seen, search->seen)
        if (seen->st_dev == status.st_dev && seen->st_ino == status.st_ino) return;
    VECTOR_PUSH(search->arena, &search->seen, status);
    strings_add(search->arena, folders, path);
}

static void add_places(Search *search, Strings *folders, const char *places) {
    Strings names = strings_split(search->arena,
                                  text_replace(search->arena, places, "@", search->own_name), " ");
    FOR_EACH (name, names)
        add_folder(search, folders, path_join(search->arena, search->root, *name));
}

static const char *find_cxx_headers(const Search *search, const Gcc *gcc) {
    Arena *arena = search->arena;
    const char *candidates[] = {
        path_join(arena, gcc->folder, "include/c++"),
        path_join(arena, search->root,
                  text_format(arena, "usr/%s/include/c++/%s", gcc->triple, gcc->version)),
        path_join(arena, search->root, text_format(arena, "usr/include/c++/%s", gcc->version)),
        path_join(arena, search->root, text_format(arena, "include/c++/%s", gcc->version)),
    };
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (folder_exists(candidates[i])) return candidates[i];
    return NULL;
}

/* A system often has a newer GCC's C runtime than its C++ library; the two must be of one version.
 */
static bool is_better(const Gcc *candidate, const Gcc *best) {
    if (!best->folder) return true;
    if (!candidate->cxx_headers != !best->cxx_headers) return candidate->cxx_headers != NULL;
    return strverscmp(candidate->version, best->version) > 0;
}

static void consider_gcc_versions(const Search *search, const char *parent, Gcc *best) {
    Strings versions = folder_list(search->arena, parent);
    FOR_EACH (version, versions) {
        Gcc gcc = {path_join(search->arena, parent, *version), path_name(parent), *version, NULL};
        if (!file_exists(path_join(search->arena, gcc.folder, "libgcc.a"))) continue;
        gcc.cxx_headers = find_cxx_headers(search, &gcc);
        if (is_better(&gcc, best)) *best = gcc;
    }
}

static Gcc find_gcc(const Search *search) {
    Arena *arena = search->arena;
    Gcc best = {0};
    Strings places = strings_split(arena, gcc_places, " ");
    FOR_EACH (place, places) {
        const char *folder = path_join(arena, search->root, *place);
        Strings triples = folder_list(arena, folder);
        FOR_EACH (triple, triples)
            if (triple_suits(arena, *triple, search->target))
                consider_gcc_versions(search, path_join(arena, folder, *triple), &best);
        if (best.folder) break;
    }
    return best;
}

static void add_cxx_library(Search *search, const Gcc *gcc, Layout *layout) {
    Arena *arena = search->arena;
    Strings *folders = &layout->cxx_header_folders;
    if (!gcc->cxx_headers) {
        add_places(search, folders, "usr/include/@/c++/v1 usr/include/c++/v1 include/c++/v1");
        layout->cxx_library = folders->count ? "c++" : NULL;
        return;
    }
    layout->cxx_library = "stdc++";
    add_folder(search, folders, gcc->cxx_headers);
    add_folder(search, folders, path_join(arena, gcc->cxx_headers, gcc->triple));
    add_places(search, folders, text_format(arena, "usr/include/@/c++/%s", gcc->version));
    add_folder(search, folders, path_join(arena, gcc->cxx_headers, "backward"));
}

static Search search_in(Arena *arena, const Target *target, const char *root) {
    bool is_glibc = target->platform->libc == LIBC_GLIBC;
    return (Search){.arena = arena,
                    .target = target,
                    .root = root,
                    .own_name =
                        is_glibc ? target->architecture->multiarch : target_gnu_triple(target)};
}

static void add_base(Search *search, Layout *layout) {
    Gcc gcc = find_gcc(search);
    if (gcc.folder) add_folder(search, &layout->library_folders, gcc.folder);
    add_places(search, &layout->library_folders, library_places);
    add_places(search, &layout->header_folders, header_places);
    add_cxx_library(search, &gcc, layout);
    layout->has_libgcc = gcc.folder || layout_find_library_file(search->arena, layout, "libgcc.a");
}

Layout layout_of_folder(Arena *arena, const Target *target, const char *root) {
    return layout_of_sysroot(arena, &(Sysroot){.target = target, .root = root});
}

Layout layout_of_sysroot(Arena *arena, const Sysroot *sysroot) {
    Search search = search_in(arena, sysroot->target, sysroot->root);
    Layout layout = {.root = sysroot->root};
    add_base(&search, &layout);
    /* After the sysroot's own, so that no layer can stand in for a part of the C library. */
    FOR_EACH (layer, sysroot->layers) {
        search.root = *layer;
        add_places(&search, &layout.added_header_folders, "usr/include/@ usr/include");
        add_places(&search, &layout.added_library_folders, "usr/lib/@ usr/lib");
    }
    strings_add_all(arena, &layout.header_folders, layout.added_header_folders);
    strings_add_all(arena, &layout.library_folders, layout.added_library_folders);
    return layout;
}

static const char *find_in(Arena *arena, Strings folders, const char *name) {
    FOR_EACH (folder, folders) {
        const char *path = path_join(arena, *folder, name);
        if (file_exists(path)) return path;
    }
    return NULL;
}

const char *layout_find_library_file(Arena *arena, const Layout *layout, const char *name) {
    return find_in(arena, layout->library_folders, name);
}

bool layout_is_complete(Arena *arena, const Layout *layout, bool needs_cxx) {
    return layout->has_libgcc && find_in(arena, layout->header_folders, "stdio.h") &&
           layout_find_library_file(arena, layout, "crt1.o") && (!needs_cxx || layout->cxx_library);
}
