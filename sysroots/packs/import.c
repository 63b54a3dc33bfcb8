#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/packs/pack.h"
#include "sysroots/store/contents.h"
#include "sysroots/unpack/unpack.h"

static const char stray_folder[] = "stray";

static bool altered(const char *name, const char *how) {
    report_error("%s has been altered or cut short: %s", name, how);
    return FAIL_HELP("get a fresh copy, or export it again");
}

static bool read_entry(Arena *arena, const Reader *reader, const char *expected, Bytes *contents) {
    enum { LARGEST_INDEX = 16 << 20 };
    struct archive_entry *entry = NULL;
    if (!reader_next(reader, &entry)) return false;
    const char *name = entry ? archive_entry_pathname(entry) : NULL;
    if (!name || !text_equal(name, expected) ||
        (uint64_t)archive_entry_size(entry) > LARGEST_INDEX) {
        report_error("%s is not a langc pack: %s is not at its start", reader->name, expected);
        return FAIL_HELP(
            "`langc sysroot export` makes packs; `langc sysroot add --from` takes other archives");
    }
    size_t size = (size_t)archive_entry_size(entry);
    char *text = arena_allocate(arena, size + 1);
    *contents = (Bytes){text, size};
    return reader_read(reader, text, size);
}

static bool read_index(Arena *arena, const Reader *reader, Manifests *manifests) {
    Bytes index;
    Bytes hash;
    /* The format number comes first, since a later format may go on differently. */
    if (!read_entry(arena, reader, PACK_INDEX_NAME, &index) ||
        !manifests_parse(arena, index, reader->name, manifests) ||
        !read_entry(arena, reader, PACK_INDEX_HASH_NAME, &hash))
        return false;
    uint64_t entries = 0;
    uint64_t bytes = 0;
    FOR_EACH (manifest, *manifests) {
        entries += manifest->file_count;
        bytes += manifest->size;
        if (!unpack_check_limits(reader->name, entries, bytes)) return false;
    }
    if (!text_equal(hash.data, digest_of_bytes(arena, index)))
        return altered(reader->name, "its index does not have its hash");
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
    VECTOR_PUSH(arena, &rules, {"", stray_folder, NULL, NULL});
    unpacked = unpacked && unpack_rest(tree, &reader, rules);
    reader_close(&reader);
    if (!unpacked || !check_links(arena, tree, *manifests, name) || !tree_finish(tree))
        return false;
    return !file_exists(path_join(arena, tree->root, stray_folder)) ||
           altered(name, "it has files that it does not list");
}

static bool check_tree(const Tree *tree, const Manifest *listed, const char *name) {
    Arena *arena = tree->arena;
    const char *place = manifest_place(arena, listed);
    const char *root = path_join(arena, tree->root, place);
    Manifest actual = *listed;
    if (folder_exists(root) && !contents_seal(arena, root, &tree->digests, place, &actual))
        return false;
    if (folder_exists(root) && text_equal(actual.sha256, listed->sha256)) return true;
    return altered(name, text_format(arena, "the files of %s are not the ones that it lists",
                                     manifest_title(arena, listed)));
}

/* Everything else can be made again, but the user's own build may exist nowhere else. */
static bool check_own_layer(const Workspace *workspace, const Manifest *listed, const char *name) {
    Arena *arena = workspace->arena;
    const char *root = path_join(arena, workspace->base, manifest_place(arena, listed));
    if (!layer_is_own(listed->layer) || !folder_exists(root)) return true;
    Manifest present;
    if (!manifest_read(arena, root, &present)) return false;
    if (text_equal(present.sha256, listed->sha256)) return true;
    report_error("%s would replace %s, which has other files", name, manifest_title(arena, listed));
    return FAIL_HELP("if you no longer need yours, import with --replace");
}

/* In the target's own turn, so that no `add` comes between the check and the swap. */
static bool publish(const Tree *tree, const Manifest *manifest, const char *name, bool replace) {
    Arena *arena = tree->arena;
    Workspace turn;
    bool published =
        workspace_open_in_store(arena, manifest->target->name, &turn) &&
        (replace || check_own_layer(&turn, manifest, name)) &&
        workspace_publish_tree(&turn, path_join(arena, tree->root, manifest_place(arena, manifest)),
                               manifest);
    workspace_close(&turn);
    return published;
}

bool pack_import(const Workspace *workspace, const char *path, const char *name, bool replace,
                 Manifests *imported) {
    Tree tree = {.arena = workspace->arena, .root = workspace_new_folder(workspace, "pack")};
    if (!tree.root || !unpack_trees(&tree, path, name, imported)) return false;
    FOR_EACH (manifest, *imported)
        if (!check_tree(&tree, manifest, name) ||
            !(replace || check_own_layer(workspace, manifest, name)))
            return false;
    FOR_EACH (manifest, *imported)
        if (!publish(&tree, manifest, name, replace)) return false;
    return true;
}
