/* A downloaded package, and the cache that holds it under its hash. */
#ifndef LANGC_SYSROOTS_FETCH_PACKAGE_H
#define LANGC_SYSROOTS_FETCH_PACKAGE_H

#include "support/vector.h"

typedef struct {
    const char *name, *version;
    const char *origin; /* "debian/SUITE/ARCHITECTURE", "debian/SUITE/source" or "conda-forge" */
    const char *sha256;
    const char *licence; /* if the origin names it */
    const char *path;    /* in the cache */
    Strings libraries;   /* in a layer: the names of the library files that it brought */
} Package;

typedef VECTOR(Package) Packages;

/* A package as its origin offers it. */
typedef struct {
    Package package;
    const char *file;
    size_t size; /* 0 if not known */
} Download;

typedef VECTOR(Download) Downloads;

/* The NAME of NAME=VERSION. */
const char *wish_name(Arena *arena, const char *wish);

/* Sets the package's path, and tells whether the right bytes are there. */
bool package_is_cached(Arena *arena, Package *package);
/* Moves a download to the package's path, if its hash is the expected one. */
bool package_admit(Arena *arena, const Package *package, const char *download);
const Package *packages_find(Packages packages, const char *name);

/* A folder of the cache for one client's state, locked until the descriptor is closed. */
bool cache_open_folder(Arena *arena, const char *name, const char **folder, int *lock);
/* The remedy for having no way to fetch. False, like FAIL. */
bool help_with_packs(void);

#endif
