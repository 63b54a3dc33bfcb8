#include "sysroots/unpack.h"

#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "support/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 18 };

typedef struct {
    Tree *tree;
    const char *name;
    Rules rules;
    size_t entries;
    uint64_t bytes;
} Unpacking;

static bool matches(const char *patterns, const char *path) {
    for (const char *next = patterns; *next;) {
        char pattern[TREE_MAX_PATH] = "";
        size_t length = strcspn(next, " ");
        memcpy(pattern, next, length < sizeof pattern ? length : 0);
        if (fnmatch(pattern, path, FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
        next += length + (next[length] == ' ');
    }
    return false;
}

const char *rules_apply(Arena *arena, Rules rules, const char *path) {
    FOR_EACH (rule, rules) {
        const char *rest = path_below(path, rule->from);
        if (rest && (!rule->only || matches(rule->only, rest)) &&
            !(rule->except && matches(rule->except, rest)))
            return path_join(arena, rule->to, rest);
    }
    return NULL;
}

static bool damaged(const Unpacking *unpacking, struct archive *archive) {
    const char *cause = archive_error_string(archive);
    return FAIL("%s is damaged or cut short: %s", unpacking->name, cause ? cause : "no data");
}

static bool within_limits(const Unpacking *unpacking) {
    if (unpacking->entries > TREE_MAX_ENTRIES)
        return FAIL("%s has more than %d entries, which is the limit", unpacking->name,
                    TREE_MAX_ENTRIES);
    if (unpacking->bytes > (uint64_t)TREE_MAX_GIBIBYTES << 30)
        return FAIL("%s unpacks to more than %d GiB, which is the limit", unpacking->name,
                    TREE_MAX_GIBIBYTES);
    return true;
}

static bool write_file(const Unpacking *unpacking, struct archive *archive,
                       struct archive_entry *entry, const char *path) {
    int descriptor = tree_create_file(unpacking->tree, path, archive_entry_perm(entry) & 0100);
    if (descriptor < 0) return false;
    bool copied = archive_read_data_into_fd(archive, descriptor) == ARCHIVE_OK;
    if (close(descriptor) == 0 && copied) return true;
    return FAIL("cannot unpack %s from %s: %s", path, unpacking->name,
                archive_errno(archive) > 0 ? strerror(archive_errno(archive))
                                           : archive_error_string(archive));
}

/* An absolute target means the root of the system that the package is for: here, the tree. */
static bool add_link(const Unpacking *unpacking, struct archive_entry *entry, const char *source,
                     const char *path) {
    Arena *arena = unpacking->tree->arena;
    const char *written = archive_entry_hardlink(entry) ? archive_entry_hardlink(entry)
                                                        : archive_entry_symlink(entry);
    bool is_relative = written && !archive_entry_hardlink(entry) && *written != '/';
    const char *target =
        written
            ? path_confine(arena,
                           path_join(arena, is_relative ? path_folder(arena, source) : "", written))
            : NULL;
    if (!target) return FAIL("%s has a link that leads outside it: %s", unpacking->name, source);
    target = rules_apply(arena, unpacking->rules, target);
    if (target) tree_add_link(unpacking->tree, path, target);
    return true;
}

static bool unpack_entry(Unpacking *unpacking, struct archive *archive,
                         struct archive_entry *entry) {
    Arena *arena = unpacking->tree->arena;
    const char *written = archive_entry_pathname(entry);
    unpacking->entries++;
    unpacking->bytes += (uint64_t)archive_entry_size(entry);
    if (!within_limits(unpacking)) return false;
    if (!written || strlen(written) >= TREE_MAX_PATH)
        return FAIL("%s has an entry whose name is unreadable or too long", unpacking->name);
    const char *source = *written == '/' ? NULL : path_confine(arena, written);
    if (!source) return FAIL("%s has an entry outside itself: %s", unpacking->name, written);
    const char *path = archive_entry_filetype(entry) == AE_IFDIR
                           ? NULL
                           : rules_apply(arena, unpacking->rules, source);
    if (!path) return true;
    if (archive_entry_hardlink(entry) || archive_entry_filetype(entry) == AE_IFLNK)
        return add_link(unpacking, entry, source, path);
    if (archive_entry_filetype(entry) != AE_IFREG)
        return FAIL("%s has a device or pipe in it: %s", unpacking->name, written);
    return write_file(unpacking, archive, entry, path);
}

static bool unpack_entries(Unpacking *unpacking, struct archive *archive) {
    struct archive_entry *entry = NULL;
    int status = 0;
    while ((status = archive_read_next_header(archive, &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN)
        if (interrupt_pending() || !unpack_entry(unpacking, archive, entry)) return false;
    return status == ARCHIVE_EOF || damaged(unpacking, archive);
}

static struct archive *new_reader(void) {
    struct archive *archive = archive_read_new();
    archive_read_support_format_ar(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    return archive;
}

static la_ssize_t read_from_outer(struct archive *inner, void *outer, const void **block) {
    size_t size = 0;
    la_int64_t offset = 0;
    int status = archive_read_data_block(outer, block, &size, &offset);
    if (status == ARCHIVE_OK || status == ARCHIVE_EOF) return (la_ssize_t)size;
    archive_copy_error(inner, outer);
    return -1;
}

/* A package is an archive around the archive of its files. Its scripts are in another, never
 * opened. */
static bool unpack_payload(Unpacking *unpacking, struct archive *outer) {
    struct archive_entry *entry = NULL;
    while (archive_read_next_header(outer, &entry) == ARCHIVE_OK) {
        if (!text_starts_with(archive_entry_pathname(entry), "data.tar")) continue;
        struct archive *inner = new_reader();
        bool unpacked = archive_read_open(inner, outer, NULL, read_from_outer, NULL) == ARCHIVE_OK
                            ? unpack_entries(unpacking, inner)
                            : damaged(unpacking, inner);
        archive_read_free(inner);
        return unpacked;
    }
    return damaged(unpacking, outer);
}

bool unpack_package(Tree *tree, const char *path, const char *name, Rules rules) {
    Unpacking unpacking = {.tree = tree, .name = name, .rules = rules};
    struct archive *outer = new_reader();
    bool unpacked = archive_read_open_filename(outer, path, BLOCK_SIZE) == ARCHIVE_OK
                        ? unpack_payload(&unpacking, outer)
                        : damaged(&unpacking, outer);
    archive_read_free(outer);
    return unpacked;
}
