/* Debian's packages and upstream sources, through apt. */
#ifndef LANGC_SYSROOTS_FETCH_APT_H
#define LANGC_SYSROOTS_FETCH_APT_H

#include "sysroots/fetch/package.h"

/* Puts packages, and only those, in the cache. Each wish is NAME or NAME=VERSION. */
bool apt_fetch(Arena *arena, const char *origin, Strings wishes, Packages *packages);
/* The names of some packages and of the libraries that they need, less those that are `present`. */
bool apt_resolve(Arena *arena, const char *origin, Strings names, Packages present,
                 Strings *needed);

#endif
