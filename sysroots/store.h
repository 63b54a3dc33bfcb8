/* Where langc keeps things: the installation, the user's store, and the download cache. */
#ifndef LANGC_SYSROOTS_STORE_H
#define LANGC_SYSROOTS_STORE_H

#include "support/vector.h"
#include "targets/target.h"

/* The layout of the store's folders. docs/sysroots.md describes it. */
enum { STORE_FORMAT = 1 };

const char *installation_executable(Arena *arena);
/* Something in lib/langc, beside the executable's bin. */
const char *installation_path(Arena *arena, const char *name);
/* Something in $LANGC_HOME; NULL if the user has no home. */
const char *store_path(Arena *arena, const char *name);
/* Something in the folder for downloads, which may be deleted at any time; NULL likewise. */
const char *cache_path(Arena *arena, const char *name);

/* Refuses a store that a later release laid out. */
bool store_check_format(Arena *arena);
/* Makes the store if there is none. */
bool store_create(Arena *arena);

typedef struct {
    const Target *target;
    const char *root; /* NULL if it is not installed */
    bool is_bundled;
} Sysroot;

/* Looks in the user's store, then in the installation. False only for a store that cannot be used.
 */
bool sysroot_find(Arena *arena, const Target *target, Sysroot *sysroot);
/* The same, but a sysroot that is not installed is an error too. */
bool sysroot_require(Arena *arena, const Target *target, Sysroot *sysroot);

#endif
