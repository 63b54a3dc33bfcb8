#include "sysroots/unpack/unpack.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/unpack/writer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Tree *tree;
    const Reader *reader;
    Rules rules;
    Writer writer;
    uint64_t entries, bytes;
} Unpacking;

bool unpack_check_limits(const char *name, uint64_t entries, uint64_t bytes) {
    if (entries > TREE_MAX_ENTRIES)
        return FAIL("%s has more than %d entries, which is the limit", name, TREE_MAX_ENTRIES);
    return bytes <= (uint64_t)TREE_MAX_GIBIBYTES << 30 ||
           FAIL("%s unpacks to more than %d GiB, which is the limit", name, TREE_MAX_GIBIBYTES);
}

static bool stream_file(const Reader *reader, Write *write) {
    int descriptor = writer_create(write->path, write->executable);
    if (descriptor < 0) return FAIL_SYSTEM("cannot write %s", write->path);
    Digest digest;
    digest_start(&digest);
    char buffer[1 << 17];
    bool copied = true;
    for (size_t left = write->size; copied && left;) {
        Bytes block = {buffer, left < sizeof buffer ? left : sizeof buffer};
        copied = !interrupt_pending() && reader_read(reader, buffer, block.size) &&
                 (file_write_descriptor(descriptor, block) ||
                  FAIL_SYSTEM("cannot write %s", write->path));
        digest_add(&digest, block);
        left -= block.size;
    }
    digest_finish(&digest, write->digest);
    if (close(descriptor) != 0 && copied) return FAIL_SYSTEM("cannot write %s", write->path);
    return copied && reader_end_entry(reader);
}

static bool add_file(Unpacking *unpacking, struct archive_entry *entry, const char *path) {
    Tree *tree = unpacking->tree;
    /* A later file of the same name replaces the earlier, so that one must be finished first. */
    if (map_get(&tree->digests, path)) {
        bool finished = writer_close(&unpacking->writer);
        writer_open(&unpacking->writer);
        if (!finished) return false;
    }
    Write *write = ARENA_NEW(tree->arena, Write);
    *write = (Write){.path = tree_make_place(tree, path),
                     .executable = archive_entry_perm(entry) & 0100,
                     .size = (size_t)archive_entry_size(entry)};
    if (!write->path) return false;
    map_set(tree->arena, &tree->digests, path, write->digest);
    if (write->size <= WRITER_LARGEST_FILE) write->data = malloc(write->size + 1);
    if (!write->data) return stream_file(unpacking->reader, write);
    if (reader_read(unpacking->reader, write->data, write->size) &&
        reader_end_entry(unpacking->reader))
        return writer_add(&unpacking->writer, write);
    free(write->data);
    return false;
}

/* An absolute target means the root of the system that the archive is for: here, the archive. */
static bool add_link(const Unpacking *unpacking, struct archive_entry *entry, const char *source,
                     const char *path) {
    Tree *tree = unpacking->tree;
    const Reader *reader = unpacking->reader;
    const char *hard = archive_entry_hardlink(entry);
    const char *written = hard ? hard : archive_entry_symlink(entry);
    if (!written || strlen(written) >= TREE_MAX_PATH)
        return FAIL("%s has an unreadable link: %s", reader->name, source);
    /* Or, in a folder, that folder by its own absolute path. */
    const char *inside =
        reader->folder ? path_below(written, path_folder(tree->arena, reader->folder)) : NULL;
    const char *base = hard || *written == '/' ? "" : path_folder(tree->arena, source);
    const char *target =
        path_confine(tree->arena, inside ? inside : path_join(tree->arena, base, written));
    if (!target)
        return FAIL("%s has a link that leads outside it: %s -> %s", reader->name, source, written);
    target = rules_apply(tree->arena, unpacking->rules, target);
    if (target) tree_add_link(tree, path, target);
    else strings_add(tree->arena, &tree->dropped_links, path);
    return true;
}

static bool add_entry(Unpacking *unpacking, struct archive_entry *entry) {
    Arena *arena = unpacking->tree->arena;
    const Reader *reader = unpacking->reader;
    const char *written = archive_entry_pathname(entry);
    if (written && reader->folder) written = path_below(written, reader->folder);
    unpacking->bytes += (uint64_t)archive_entry_size(entry);
    if (!unpack_check_limits(reader->name, ++unpacking->entries, unpacking->bytes)) return false;
    if (!written || strlen(written) >= TREE_MAX_PATH)
        return FAIL("%s has an entry whose name is unreadable or too long", reader->name);
    const char *source = *written == '/' ? NULL : path_confine(arena, written);
    if (!source) return FAIL("%s has an entry that leads outside it: %s", reader->name, written);
    mode_t kind = archive_entry_filetype(entry);
    const char *path = kind == AE_IFDIR ? NULL : rules_apply(arena, unpacking->rules, source);
    if (!path) return true;
    if (archive_entry_hardlink(entry) || kind == AE_IFLNK)
        return add_link(unpacking, entry, source, path);
    return kind == AE_IFREG ? add_file(unpacking, entry, path)
                            : FAIL("%s has a device or pipe in it: %s", reader->name, written);
}

bool unpack_rest(Tree *tree, const Reader *reader, Rules rules) {
    Unpacking unpacking = {.tree = tree, .reader = reader, .rules = rules};
    writer_open(&unpacking.writer);
    struct archive_entry *entry = NULL;
    bool is_sound = reader_next(reader, &entry);
    while (is_sound && entry)
        is_sound = add_entry(&unpacking, entry) && reader_next(reader, &entry);
    return writer_close(&unpacking.writer) && is_sound;
}

bool unpack_file(Tree *tree, ReadKind kind, const char *path, const char *name, Rules rules) {
    Reader reader;
    bool unpacked =
        reader_open(tree->arena, kind, path, name, &reader) && unpack_rest(tree, &reader, rules);
    reader_close(&reader);
    return unpacked;
}
