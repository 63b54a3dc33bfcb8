/* Files and folders. A function that can fail returns false or NULL and leaves errno set, for the
 * caller to report with what it was trying to do. */
#ifndef LANGC_SUPPORT_FILE_H
#define LANGC_SUPPORT_FILE_H

#include "support/text.h"
#include "support/vector.h"

bool file_exists(const char *path);
bool file_is_regular(const char *path);
/* 0 if the file cannot be examined. */
size_t file_size(const char *path);
/* The absolute path with every link resolved. */
char *file_real_path(Arena *arena, const char *path);

/* Whether both exist, and are one file by whatever links. */
bool file_is_same(const char *left, const char *right);

/* A whole file, followed by a NUL. "-" is standard input. */
bool file_read(Arena *arena, const char *path, Bytes *contents);
bool file_read_descriptor(Arena *arena, int descriptor, Bytes *contents);
/* A regular file, mapped until file_unmap. */
bool file_map(const char *path, Bytes *contents);
void file_unmap(Bytes contents);

bool file_write(const char *path, Bytes contents);
/* Through a rename, so that a reader sees the old contents or the new. */
bool file_replace(Arena *arena, const char *path, Bytes contents);
bool file_write_text(const char *path, const char *text);
bool file_write_descriptor(int descriptor, Bytes contents);

/* Waits for an exclusive lock, held until the returned descriptor is closed or the process dies.
 * Returns -1 on failure or interruption. */
int file_lock(const char *path);
/* The same, but -1 at once if someone has the lock. */
int file_try_lock(const char *path);

bool folder_exists(const char *path);
/* Makes the folder and its parents. */
bool folder_make(Arena *arena, const char *path);
/* The names in a folder, sorted; none if it cannot be read. */
Strings folder_list(Arena *arena, const char *path);

typedef struct {
    const char *path; /* from the folder that was walked */
    const char *link; /* what it points to, or NULL for a file */
    size_t size;
    bool executable;
} FolderEntry;

typedef VECTOR(FolderEntry) FolderEntries;

/* Every file and link below a folder, by name within each folder. Links are not followed. */
bool folder_walk(Arena *arena, const char *path, FolderEntries *entries);
/* Removes a tree without following links. One that is already gone counts as removed. */
bool folder_remove(const char *path);
/* $TMPDIR, or /tmp. */
const char *folder_for_temporaries(void);

#endif
