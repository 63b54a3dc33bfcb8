#include "sysroots/unpack/reader.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"

#include <unistd.h>

enum { BLOCK_SIZE = 1 << 18 };

static bool unreadable(const Reader *reader, struct archive *archive) {
    const char *cause = archive_error_string(archive);
    if (reader->folder)
        return FAIL("cannot read all of %s: %s", reader->name, cause ? cause : "it has changed");
    return FAIL("%s is damaged, cut short or not an archive: %s", reader->name,
                cause ? cause : "its data ends early");
}

static struct archive *new_archive(void) {
    struct archive *archive = archive_read_new();
    archive_read_support_format_ar(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_filter_bzip2(archive);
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

static bool open_payload(Reader *reader) {
    reader->outer = reader->entries;
    reader->entries = new_archive();
    struct archive_entry *entry = NULL;
    while (archive_read_next_header(reader->outer, &entry) == ARCHIVE_OK) {
        const char *name = archive_entry_pathname(entry);
        if (name && (text_starts_with(name, "data.tar") || text_starts_with(name, "pkg-")))
            return archive_read_open(reader->entries, reader->outer, NULL, read_from_outer, NULL) ==
                       ARCHIVE_OK ||
                   unreadable(reader, reader->entries);
    }
    return unreadable(reader, reader->outer);
}

bool reader_open(Arena *arena, ReadKind kind, const char *path, const char *name, Reader *reader) {
    *reader = (Reader){.name = name};
    if (access(path, R_OK) != 0) return FAIL_SYSTEM("cannot read %s", path);
    if (kind == READ_FOLDER) {
        reader->folder = path_join(arena, path, ".");
        reader->entries = archive_read_disk_new();
        archive_read_disk_set_behavior(reader->entries, ARCHIVE_READDISK_NO_XATTR |
                                                            ARCHIVE_READDISK_NO_ACL |
                                                            ARCHIVE_READDISK_NO_FFLAGS);
        return archive_read_disk_open(reader->entries, reader->folder) == ARCHIVE_OK ||
               unreadable(reader, reader->entries);
    }
    reader->size = file_size(path);
    reader->entries = new_archive();
    if (archive_read_open_filename(reader->entries, path, BLOCK_SIZE) != ARCHIVE_OK)
        return unreadable(reader, reader->entries);
    return kind != READ_PACKAGE || open_payload(reader);
}

bool reader_next(const Reader *reader, struct archive_entry **entry) {
    int status = archive_read_next_header(reader->entries, entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
        if (reader->folder) archive_read_disk_descend(reader->entries);
        else
            progress_show(
                "unpacking", reader->name,
                (uint64_t)archive_filter_bytes(reader->outer ? reader->outer : reader->entries, -1),
                reader->size);
        return !interrupt_pending();
    }
    *entry = NULL;
    return status == ARCHIVE_EOF || unreadable(reader, reader->entries);
}

bool reader_read(const Reader *reader, char *buffer, size_t size) {
    for (size_t done = 0; done < size;) {
        la_ssize_t count = archive_read_data(reader->entries, buffer + done, size - done);
        if (count <= 0) return unreadable(reader, reader->entries);
        done += (size_t)count;
    }
    return true;
}

bool reader_end_entry(const Reader *reader) {
    char extra = 0;
    return archive_read_data(reader->entries, &extra, 1) == 0 ||
           unreadable(reader, reader->entries);
}

void reader_close(Reader *reader) {
    archive_read_free(reader->entries);
    archive_read_free(reader->outer);
    *reader = (Reader){0};
}
