#include "sysroots/layers/own_layer.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/layers/layer.h"
#include "sysroots/unpack/unpack.h"

#include <string.h>

const char *own_layer_name(Arena *arena, const char *path) {
    const char *real = folder_exists(path) ? file_real_path(arena, path) : NULL;
    if (real) return path_name(real);
    const char *name = path_with_extension(arena, path_name(path), "");
    return text_ends_with(text_lower(arena, name), ".tar") ? path_with_extension(arena, name, "")
                                                           : name;
}

static ReadKind kind_of(Arena *arena, const char *path) {
    if (folder_exists(path)) return READ_FOLDER;
    return text_is_one_of(text_lower(arena, path_extension(path)), ".deb .conda") ? READ_PACKAGE
                                                                                  : READ_ARCHIVE;
}

/* The folders of a prefix, as they are written in the archive. */
typedef struct {
    const char *path;
    size_t depth;
    const char *rival; /* another at the same depth */
    Strings folders;
} Prefix;

static void consider(Arena *arena, const char *path, Prefix *prefix) {
    Strings names = strings_split(arena, path, "/");
    for (size_t depth = 0; depth + 1 < names.count && (!prefix->path || depth <= prefix->depth);
         depth++) {
        if (text_is_one_of(names.items[depth], "__MACOSX .git")) return;
        if (!text_is_one_of(text_lower(arena, names.items[depth]), "include lib lib64")) continue;
        const char *parent =
            strings_join(arena, (Strings){.items = names.items, .count = depth}, "/");
        if (!prefix->path || depth < prefix->depth)
            *prefix = (Prefix){.path = parent, .depth = depth};
        if (!text_equal(parent, prefix->path)) prefix->rival = parent;
        else if (!strings_contain(prefix->folders, names.items[depth]))
            strings_add(arena, &prefix->folders, names.items[depth]);
        return;
    }
}

/* The shallowest folder with include or lib in it: DESTDIR/usr/local, or an archive's top folder.
 * Reading only the names first also refuses an oversized archive before anything is written. */
static bool find_prefix(Arena *arena, const char *path, Prefix *prefix) {
    Reader reader;
    struct archive_entry *entry = NULL;
    uint64_t entries = 0;
    uint64_t bytes = 0;
    bool is_sound = reader_open(arena, kind_of(arena, path), path, path, &reader) &&
                    reader_next(&reader, &entry);
    while (is_sound && entry) {
        const char *name = archive_entry_pathname(entry);
        if (name && reader.folder) name = path_below(name, reader.folder);
        if (name && strlen(name) < TREE_MAX_PATH && archive_entry_filetype(entry) != AE_IFDIR)
            name = path_confine(arena, name);
        else name = NULL;
        if (name) consider(arena, name, prefix);
        bytes += (uint64_t)archive_entry_size(entry);
        is_sound = unpack_check_limits(path, ++entries, bytes) && reader_next(&reader, &entry);
    }
    reader_close(&reader);
    if (!is_sound || (prefix->path && !prefix->rival)) return is_sound;
    if (prefix->rival)
        report_error("%s holds several libraries, in %s and in %s", path, prefix->path,
                     prefix->rival);
    else report_error("%s has no include or lib folder with files in it", path);
    return FAIL_HELP("--from takes what `make install` or `cmake --install` leaves for one prefix");
}

static Rules rules_for(Arena *arena, const Target *target, const Prefix *prefix) {
    Rules rules = {0};
    FOR_EACH (folder, prefix->folders) {
        const char *from = path_join(arena, prefix->path, *folder);
        if (text_equal(text_lower(arena, *folder), "include")) {
            VECTOR_PUSH(arena, &rules, {from, "usr/include", NULL, NULL});
            continue;
        }
        VECTOR_PUSH(arena, &rules, {from, "usr/bin", "*.dll", NULL});
        /* A build on Debian may use that name whatever the C library is. */
        if (target->architecture->multiarch)
            VECTOR_PUSH(
                arena, &rules,
                {path_join(arena, from, target->architecture->multiarch), "usr/lib", NULL, "*.la"});
        /* libtool's files are full of the paths of the machine that built them. */
        VECTOR_PUSH(arena, &rules, {from, "usr/lib", NULL, "*.la"});
    }
    VECTOR_PUSH(arena, &rules, {path_join(arena, prefix->path, "bin"), "usr/bin", "*.dll", NULL});
    VECTOR_PUSH(arena, &rules,
                {path_join(arena, prefix->path, "share"), "usr/share",
                 "pkgconfig cmake */cmake */*.cmake doc/*/copyright", NULL});
    return rules;
}

bool own_layer_make(const Workspace *workspace, const Target *target, const char *path,
                    const char *name, Manifest *made) {
    Arena *arena = workspace->arena;
    if (!text_is_layer_name(name) || text_equal(name, PACKAGES_LAYER)) {
        report_error("a layer cannot be called '%s'", name);
        return FAIL_HELP("choose another name with --name");
    }
    Prefix prefix = {0};
    if (!find_prefix(arena, path, &prefix)) return false;
    Rules rules = rules_for(arena, target, &prefix);
    Tree tree = {.arena = arena, .root = workspace_new_folder(workspace, "layer")};
    *made = (Manifest){.target = target, .layer = name};
    const char *real = file_real_path(arena, path);
    if (!tree.root || !unpack_file(&tree, kind_of(arena, path), real ? real : path, path, rules) ||
        !tree_finish(&tree))
        return false;
    /* Without libfoo.so, a link would quietly take libfoo.a instead. */
    if (tree.dropped_links.count) {
        report_error("%s has a link to something that is not in it: %s", path,
                     text_after(tree.dropped_links.items[0], "usr/"));
        return FAIL_HELP("put the file itself there, or remove the link");
    }
    return layer_finish(workspace, &tree, rules, NULL, made);
}
