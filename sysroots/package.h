/* A downloaded package, and the cache that holds it under its hash. */
#ifndef LANGC_SYSROOTS_PACKAGE_H
#define LANGC_SYSROOTS_PACKAGE_H

#include "support/vector.h"

typedef struct {
    const char *name, *version;
    const char *origin; /* "debian/bookworm/arm64" */
    const char *sha256;
    const char *path; /* in the cache */
} Package;

typedef VECTOR(Package) Packages;

/* Sets the package's path, and tells whether the right bytes are there. */
bool package_is_cached(Arena *arena, Package *package);
/* Moves a download to the package's path, if its hash is the expected one. */
bool package_admit(Arena *arena, const Package *package, const char *download);

#endif
