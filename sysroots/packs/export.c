#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"
#include "sysroots/packs/pack.h"
#include "sysroots/packs/packer.h"
#include "sysroots/store/contents.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool add_tree(Arena *arena, const Packer *packer, const char *root,
                     const Manifest *manifest) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    const char *place = manifest_place(arena, manifest);
    size_t done = 0;
    FOR_EACH (entry, entries) {
        if (path_below(entry->path, ".langc")) continue;
        const char *name = path_join(arena, place, entry->path);
        bool added = entry->link
                         ? packer_add_link(packer, name, entry->link)
                         : packer_add_file(packer, name, path_join(arena, root, entry->path),
                                           entry->executable);
        if (!added) return false;
        done += entry->size;
        progress_show("packing", manifest->target->name, done, manifest->size);
    }
    return true;
}

static bool write_archive(Arena *arena, Strings roots, Manifests manifests, const char *draft,
                          const char *path) {
    Bytes index = text_bytes(manifests_text(arena, manifests));
    Packer packer;
    bool written =
        packer_open(&packer, PACKING_TAR_ZST, draft, path, 0) &&
        packer_add_bytes(&packer, PACK_INDEX_NAME, index) &&
        packer_add_bytes(&packer, PACK_INDEX_HASH_NAME, text_bytes(digest_of_bytes(arena, index)));
    for (size_t i = 0; written && i < manifests.count; i++)
        written = add_tree(arena, &packer, roots.items[i], &manifests.items[i]);
    return packer_close(&packer, written);
}

static bool may_replace(const char *path) {
    static const char zstd_magic[] = "\x28\xB5\x2F\xFD";
    Bytes old;
    if (!file_map(path, &old)) return !file_exists(path);
    bool is_pack = !old.size || (old.size > strlen(zstd_magic) &&
                                 memcmp(old.data, zstd_magic, strlen(zstd_magic)) == 0);
    file_unmap(old);
    return is_pack;
}

bool pack_write(Arena *arena, Strings roots, const char *path) {
    if (text_equal(path, "-")) return FAIL("a pack is written to a file, not to standard output");
    if (!may_replace(path))
        return FAIL("the pack would replace %s, which is not one; choose another name with -o",
                    path);
    Manifests manifests = {0};
    FOR_EACH (root, roots) {
        Manifest manifest;
        if (!manifest_read(arena, *root, &manifest) ||
            !contents_verify(arena, *root, &manifest, true))
            return false;
        VECTOR_PUSH(arena, &manifests, manifest);
    }
    const char *draft = text_format(arena, "%s.%d.new", path, getpid());
    bool written = write_archive(arena, roots, manifests, draft, path) &&
                   (rename(draft, path) == 0 || FAIL_SYSTEM("cannot write %s", path));
    if (!written) unlink(draft);
    return written;
}
