/* Debian packages through apt-get, with a state folder of our own: no root, and nothing installed.
 */
#ifndef LANGC_SYSROOTS_APT_H
#define LANGC_SYSROOTS_APT_H

#include "sysroots/package.h"

typedef struct {
    Arena *arena;
    const char *program;
    const char *origin;
    const char *folder;
    Strings options;
    int lock;
} Apt;

/* Brings the package lists of one suite and architecture up to date. Interrupts must be deferred.
 */
bool apt_open(Arena *arena, const char *suite, const char *architecture, Apt *apt);
void apt_close(Apt *apt);

/* Puts the named packages, and only those, in the cache. */
bool apt_fetch(Apt *apt, Strings names, Packages *packages);

#endif
