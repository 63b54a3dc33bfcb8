/* What a sysroot says about itself, in its .langc folder. docs/sysroots.md has the format. */
#ifndef LANGC_SYSROOTS_MANIFEST_H
#define LANGC_SYSROOTS_MANIFEST_H

#include "sysroots/package.h"
#include "targets/target.h"

enum { MANIFEST_FORMAT = 1 };

typedef struct {
    const char *target;
    Packages packages;
    size_t file_count, size;
    const char *sha256; /* of the list of files, and so of the whole tree */
} Manifest;

/* Hashes every file below `root` and writes the manifest there. */
bool manifest_create(Arena *arena, const char *root, const Target *target, Packages packages);
bool manifest_read(Arena *arena, const char *root, Manifest *manifest);

#endif
