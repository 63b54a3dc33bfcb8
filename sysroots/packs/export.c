#include "support/digest.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"
#include "sysroots/packs/pack.h"
#include "sysroots/store/contents.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    struct archive *archive;
    const char *path;
} Packer;

static bool write_failed(const Packer *packer) {
    int cause = archive_errno(packer->archive);
    return FAIL("cannot write %s: %s", packer->path,
                cause > 0 ? strerror(cause) : archive_error_string(packer->archive));
}

/* No owner and no time, so that the same trees give the same pack. */
static bool add_entry(const Packer *packer, const char *name, const FolderEntry *found,
                      Bytes contents) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, found->link ? AE_IFLNK : AE_IFREG);
    archive_entry_set_perm(entry, found->executable || found->link ? 0755 : 0644);
    archive_entry_set_symlink(entry, found->link);
    archive_entry_set_size(entry, (la_int64_t)contents.size);
    bool added = archive_write_header(packer->archive, entry) == ARCHIVE_OK &&
                 (!contents.size || archive_write_data(packer->archive, contents.data,
                                                       contents.size) == (la_ssize_t)contents.size);
    archive_entry_free(entry);
    return added || write_failed(packer);
}

static bool add_tree(const Packer *packer, const char *root, const Manifest *manifest) {
    Arena *arena = packer->arena;
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    const char *place = manifest_place(arena, manifest);
    size_t done = 0;
    FOR_EACH (entry, entries) {
        if (path_below(entry->path, ".langc")) continue;
        const char *path = path_join(arena, root, entry->path);
        Bytes contents = {0};
        if (!entry->link && !file_map(path, &contents)) return FAIL_SYSTEM("cannot read %s", path);
        bool added = add_entry(packer, path_join(arena, place, entry->path), entry, contents);
        file_unmap(contents);
        if (!added || interrupt_pending()) return false;
        done += entry->size;
        progress_show("packing", manifest->target->name, done, manifest->size);
    }
    return true;
}

static bool write_archive(Arena *arena, Strings roots, Manifests manifests, int descriptor,
                          const char *path) {
    Bytes index = text_bytes(manifests_text(arena, manifests));
    Packer packer = {arena, archive_write_new(), path};
    /* GNU's format takes names as bytes, whatever the locale. */
    archive_write_set_format_gnutar(packer.archive);
    archive_write_add_filter_zstd(packer.archive);
    archive_write_set_options(packer.archive, "zstd:compression-level=7");
    archive_write_set_bytes_in_last_block(packer.archive, 1);
    bool written = (archive_write_open_fd(packer.archive, descriptor) == ARCHIVE_OK ||
                    write_failed(&packer)) &&
                   add_entry(&packer, PACK_INDEX_NAME, &(FolderEntry){0}, index) &&
                   add_entry(&packer, PACK_INDEX_HASH_NAME, &(FolderEntry){0},
                             text_bytes(digest_of_bytes(arena, index)));
    for (size_t i = 0; written && i < manifests.count; i++)
        written = add_tree(&packer, roots.items[i], &manifests.items[i]);
    written =
        written && (archive_write_close(packer.archive) == ARCHIVE_OK || write_failed(&packer));
    archive_write_free(packer.archive);
    return written;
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
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return FAIL_SYSTEM("cannot write %s", path);
    bool written = write_archive(arena, roots, manifests, descriptor, path);
    bool is_closed = close(descriptor) == 0;
    written = written &&
              ((is_closed && rename(draft, path) == 0) || FAIL_SYSTEM("cannot write %s", path));
    if (!written) unlink(draft);
    return written;
}
