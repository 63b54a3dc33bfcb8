/* apt with a state folder of our own: no root, nothing installed, and one source, Debian's. */
#ifndef LANGC_SYSROOTS_FETCH_APT_STATE_H
#define LANGC_SYSROOTS_FETCH_APT_STATE_H

#include "support/process.h"

typedef struct {
    Arena *arena;
    const char *origin;
    bool is_source;
    const char *folder, *downloads;
    Strings options;
    int lock;
} Apt;

/* Brings the package lists of an origin up to date. Close it whether or not this succeeds. */
bool apt_open(Arena *arena, const char *origin, Apt *apt);
void apt_close(Apt *apt);
/* Runs apt-get or apt-cache in the emptied downloads folder. `size` is what it will download. */
bool apt_run(const Apt *apt, const char *tool, Strings arguments, size_t size, Captured *captured);

#endif
