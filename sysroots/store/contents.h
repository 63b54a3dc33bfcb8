/* The list of a tree's files with their hashes, which is what identifies the tree. */
#ifndef LANGC_SYSROOTS_STORE_CONTENTS_H
#define LANGC_SYSROOTS_STORE_CONTENTS_H

#include "support/map.h"
#include "sysroots/store/manifest.h"

/* Lists the tree, completes its manifest with the result, and writes both into the tree. Files
 * whose path, after `prefix`, is in `known` are not read again. */
bool contents_seal(Arena *arena, const char *root, const Map *known, const char *prefix,
                   Manifest *manifest);
/* Whether the tree is what its manifest says. With `explain`, reports how it differs. */
bool contents_verify(Arena *arena, const char *root, const Manifest *manifest, bool explain);

#endif
