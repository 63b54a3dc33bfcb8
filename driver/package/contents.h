/* The files of one target's archive: where each comes from, where it goes, and what it is. */
#ifndef LANGC_DRIVER_PACKAGE_CONTENTS_H
#define LANGC_DRIVER_PACKAGE_CONTENTS_H

#include "support/map.h"
#include "support/vector.h"
#include "targets/target.h"

/* All but data is executable. The file's own mode has no say: it changes with umask and transfers.
 */
typedef enum { ENTRY_DATA, ENTRY_SCRIPT, ENTRY_PROGRAM, ENTRY_LIBRARY } EntryRole;

typedef struct {
    const char *place;  /* a confined path, from the archive's top folder */
    const char *source; /* the file with its bytes */
    EntryRole role;
    const char *link; /* if it is to be a symbolic link: what to */
} Entry;

typedef struct {
    const Target *target;
    VECTOR(Entry *) entries;
    Map by_place, folders;
} Contents;

/* Refuses a place that is taken, or that the target's system cannot have. */
bool contents_add(Arena *arena, Contents *contents, Entry entry);
/* The same, with the role that the file's first bytes give it. */
bool contents_add_file(Arena *arena, Contents *contents, const char *source, const char *place);
/* All that is below a folder. `place` may be "". */
bool contents_add_folder(Arena *arena, Contents *contents, const char *folder, const char *place);
/* As the target's system would find it: on Windows, in any letter case. NULL if there is none. */
Entry *contents_find(Arena *arena, const Contents *contents, const char *place);

/* Why a text cannot be a file's name on the system, as in "it has ...". NULL if it can. */
const char *name_flaw(Arena *arena, const char *name, System system);
/* Whether a name fits one of the shell patterns, which are separated by spaces. */
bool name_matches(Arena *arena, const char *name, const char *patterns);
/* Adds the paths that fit a shell pattern, sorted. It is an error if there are none. */
bool pattern_expand(Arena *arena, const char *pattern, Strings *paths);

#endif
