/* Getting packages from their origin, or exactly the ones that a lock file pins. */
#ifndef LANGC_SYSROOTS_FETCH_FETCH_H
#define LANGC_SYSROOTS_FETCH_FETCH_H

#include "sysroots/fetch/package.h"

/* Adds the wished packages to `packages`, in the order of the wishes, each in the cache. A wish is
 * NAME or NAME=VERSION. With `pins`, those decide the versions and hashes, and what is in the cache
 * already needs no network. Interrupts must be deferred. */
bool packages_fetch(Arena *arena, const char *origin, Strings wishes, const Packages *pins,
                    Packages *packages);
/* The remedy for what a lock file pins and cannot be had. False, like FAIL. */
bool help_with_locked_pack(void);

#endif
