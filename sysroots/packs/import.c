#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/packs/pack.h"
#include "sysroots/store/contents.h"
#include "sysroots/unpack/unpack.h"

static bool read_index(Arena *arena, const Reader *reader, Manifests *manifests) {
    enum { LARGEST_INDEX = 16 << 20 };
    struct archive_entry *entry = NULL;
    if (!reader_next(reader, &entry)) return false;
    const char *name = entry ? archive_entry_pathname(entry) : NULL;
    if (!name || !text_equal(name, PACK_INDEX_NAME) ||
        (uint64_t)archive_entry_size(entry) > LARGEST_INDEX) {
        report_error("%s is not a langc pack: it does not start with " PACK_INDEX_NAME,
                     reader->name);
        return FAIL_HELP(
            "`langc sysroot export` makes packs; `langc sysroot add --from` takes other archives");
    }
    size_t size = (size_t)archive_entry_size(entry);
    char *text = arena_allocate(arena, size);
    if (!reader_read(reader, text, size) ||
        !manifests_parse(arena, (Bytes){text, size}, reader->name, manifests))
        return false;
    uint64_t entries = 0;
    uint64_t bytes = 0;
    FOR_EACH (manifest, *manifests) {
        entries += manifest->file_count;
        bytes += manifest->size;
        if (!unpack_check_limits(reader->name, entries, bytes)) return false;
    }
    return manifests->count || FAIL("%s has nothing in it", reader->name);
}

/* A link may only lead to something in its own tree, because the trees are parted afterwards. */
static bool check_links(Arena *arena, const Tree *tree, Manifests manifests, const char *name) {
    FOR_EACH (manifest, manifests) {
        const char *place = manifest_place(arena, manifest);
        FOR_EACH (link, tree->links) {
            const char *inside = path_below(link->path, place);
            if (inside && (!*inside || !path_below(link->target, place)))
                return FAIL("%s has a link that leads outside its sysroot: %s", name, link->path);
        }
    }
    return true;
}

static bool unpack_trees(Tree *tree, const char *path, const char *name, Manifests *manifests) {
    Arena *arena = tree->arena;
    Reader reader;
    Rules rules = {0};
    bool unpacked = reader_open(arena, READ_ARCHIVE, path, name, &reader) &&
                    read_index(arena, &reader, manifests);
    FOR_EACH (manifest, *manifests)
        VECTOR_PUSH(arena, &rules,
                    {manifest_place(arena, manifest), manifest_place(arena, manifest), NULL, NULL});
    unpacked = unpacked && unpack_rest(tree, &reader, rules);
    reader_close(&reader);
    return unpacked && check_links(arena, tree, *manifests, name) && tree_finish(tree);
}

static bool check_tree(const Tree *tree, const Manifest *listed, const char *name) {
    Arena *arena = tree->arena;
    const char *place = manifest_place(arena, listed);
    const char *root = path_join(arena, tree->root, place);
    Manifest actual = *listed;
    if (folder_exists(root) && !contents_seal(arena, root, &tree->digests, place, &actual))
        return false;
    if (folder_exists(root) && text_equal(actual.sha256, listed->sha256)) return true;
    report_error("%s has been altered or cut short: the files of %s are not the ones that it lists",
                 name, manifest_title(arena, listed));
    return FAIL_HELP("get a fresh copy, or export it again");
}

/* Everything else can be made again, but the user's own build may exist nowhere else. */
static bool check_own_layer(const Workspace *workspace, const Manifest *listed, const char *name) {
    Arena *arena = workspace->arena;
    const char *root = path_join(arena, workspace->base, manifest_place(arena, listed));
    if (!listed->layer || text_equal(listed->layer, PACKAGES_LAYER) || !folder_exists(root))
        return true;
    Manifest present;
    if (!manifest_read(arena, root, &present)) return false;
    if (text_equal(present.sha256, listed->sha256)) return true;
    report_error("%s would replace %s, which has other files", name, manifest_title(arena, listed));
    return FAIL_HELP("if you no longer need yours: langc sysroot remove %s %s",
                     listed->target->name, listed->layer);
}

bool pack_import(const Workspace *workspace, const char *path, const char *name,
                 Manifests *imported) {
    Arena *arena = workspace->arena;
    Tree tree = {.arena = arena, .root = workspace_new_folder(workspace, "pack")};
    if (!tree.root || !unpack_trees(&tree, path, name, imported)) return false;
    FOR_EACH (manifest, *imported)
        if (!check_tree(&tree, manifest, name) || !check_own_layer(workspace, manifest, name))
            return false;
    FOR_EACH (manifest, *imported)
        if (!workspace_publish_tree(
                workspace, path_join(arena, tree.root, manifest_place(arena, manifest)), manifest))
            return false;
    return true;
}
