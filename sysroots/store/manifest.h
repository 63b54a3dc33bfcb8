/* What a sysroot or layer says about itself. Lock files and packs hold the same records.
 * docs/formats.md describes them all. */
#ifndef LANGC_SYSROOTS_STORE_MANIFEST_H
#define LANGC_SYSROOTS_STORE_MANIFEST_H

#include "sysroots/fetch/package.h"
#include "targets/target.h"

#include <jansson.h>

/* Of manifests, lock files and packs. */
enum { MANIFEST_FORMAT = 1 };

#define MANIFEST_NAME ".langc/manifest.json"

/* The layer that holds a target's added Debian packages. Any other is the user's own build. */
#define PACKAGES_LAYER "packages"

typedef struct {
    const Target *target;
    const char *layer; /* NULL for the sysroot itself */
    Strings requested; /* the packages that the user named */
    Packages packages;
    Strings licences; /* files in the tree */
    size_t file_count, size;
    const char *sha256; /* of the list of files, and so of the whole tree */
} Manifest;

typedef VECTOR(Manifest) Manifests;

/* "the sysroot for T", "the layer L of T". */
const char *manifest_title(Arena *arena, const Manifest *manifest);
/* Where it goes, below the store or in a pack. */
const char *manifest_place(Arena *arena, const Manifest *manifest);
Manifest *manifests_find(Manifests manifests, const Target *target, const char *layer);
/* Whether it names a layer that the user built, which nothing can make again. NULL does not. */
bool layer_is_own(const char *layer);
bool text_is_layer_name(const char *text);

bool manifest_read(Arena *arena, const char *root, Manifest *manifest);
bool manifest_write(Arena *arena, const char *root, const Manifest *manifest);
json_t *manifest_to_json(const Manifest *manifest);

/* The text of a lock file, or of a pack's index. */
const char *manifests_text(Arena *arena, Manifests manifests);
/* `name` is for messages. */
bool manifests_parse(Arena *arena, Bytes text, const char *name, Manifests *manifests);

#endif
