/* Opening archives and folders for reading, through libarchive. */
#ifndef LANGC_SYSROOTS_UNPACK_READER_H
#define LANGC_SYSROOTS_UNPACK_READER_H

#include "support/vector.h"

#include <archive.h>
#include <archive_entry.h>

typedef enum {
    READ_ARCHIVE, /* tar, compressed or not; zip; ar */
    READ_PACKAGE, /* .deb or .conda: the archive of files inside it. Its scripts are in another. */
    READ_FOLDER,
} ReadKind;

typedef struct {
    const char *name;   /* for messages */
    const char *folder; /* with READ_FOLDER: what each entry's path starts with */
    struct archive *entries, *outer;
    size_t size;
} Reader;

/* Close it whether or not this succeeds. */
bool reader_open(Arena *arena, ReadKind kind, const char *path, const char *name, Reader *reader);
/* Sets `*entry` to NULL at the end. False on damage or an interrupt. */
bool reader_next(const Reader *reader, struct archive_entry **entry);
/* Fills the buffer from the current entry. */
bool reader_read(const Reader *reader, char *buffer, size_t size);
/* Checks that the current entry has no more data, and that its checksum is right. */
bool reader_end_entry(const Reader *reader);
void reader_close(Reader *reader);

#endif
