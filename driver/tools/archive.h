/* Archives as files: what ar, its scripts and ranlib share. Functions report their own failures. */
#ifndef LANGC_DRIVER_TOOLS_ARCHIVE_H
#define LANGC_DRIVER_TOOLS_ARCHIVE_H

#include "compiler/bridge/archives.h"

/* Appends the members of an archive. */
bool archive_read(Arena *arena, const char *path, ArchiveMembers *members);
/* The same for one that is going to be rewritten, which a thin archive cannot be. */
bool archive_read_to_change(Arena *arena, const char *path, ArchiveMembers *members);
/* Either, for an archive that is in memory. The members point into it. */
bool archive_read_bytes(Arena *arena, const char *path, Bytes file, bool may_be_thin,
                        ArchiveMembers *members);
/* Appends a file, under the last component of its path. */
bool archive_add_file(Arena *arena, const char *path, ArchiveMembers *members);
/* Replaces the archive in one step. A link to it, and its permissions, stay as they were. */
bool archive_write(Arena *arena, const char *path, ArchiveMembers members, bool with_index);
/* Writes members of the archive at `path` into the current folder, and nowhere else. */
bool archive_extract(Arena *arena, const char *path, ArchiveMembers members);

#endif
