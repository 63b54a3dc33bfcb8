/* Where langc keeps things: the installation, the user's store, and the download cache. */
#ifndef LANGC_SYSROOTS_STORE_STORE_H
#define LANGC_SYSROOTS_STORE_STORE_H

#include "support/vector.h"

/* The layout of the store's folders. docs/formats.md describes it. */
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

#endif
