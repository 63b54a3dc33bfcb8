/* LLVM's archive reader and writer, and its dlltool. Each function reports its own failure. */
#ifndef LANGC_COMPILER_BRIDGE_ARCHIVES_H
#define LANGC_COMPILER_BRIDGE_ARCHIVES_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/text.h"
#include "support/vector.h"

typedef struct {
    const char *name;
    Bytes contents;
} ArchiveMember;

typedef VECTOR(ArchiveMember) ArchiveMembers;

/* Appends the members of an archive, whose contents point into `archive`. A thin archive's are
 * copied from the files that it names. */
bool bridge_read_archive(Arena *arena, const char *path, Bytes archive, ArchiveMembers *members);

/* An archive in the GNU format, with no dates or owners. It lasts as long as the process. */
bool bridge_make_archive(ArchiveMembers members, bool with_index, Bytes *archive);

/* Runs llvm-dlltool's command line, which starts with the program's name. */
bool bridge_dlltool(Strings command);

#ifdef __cplusplus
}
#endif

#endif
