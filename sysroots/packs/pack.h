/* Packs: sysroots and layers as one .tar.zst, for machines with no mirror. docs/formats.md has the
 * format. Interrupts must be deferred. */
#ifndef LANGC_SYSROOTS_PACKS_PACK_H
#define LANGC_SYSROOTS_PACKS_PACK_H

#include "sysroots/store/workspace.h"

#define PACK_INDEX_NAME "langc-pack.json"
#define PACK_INDEX_HASH_NAME "langc-pack.sha256"

/* Writes the trees at these roots, which must be intact. The file appears whole or not at all. */
bool pack_write(Arena *arena, Strings roots, const char *path);
/* Puts every tree of a pack in the workspace's store, once all have been checked. `name` is for
 * messages. Only with `replace` does it take the place of a different layer of the user's own. */
bool pack_import(const Workspace *workspace, const char *path, const char *name, bool replace,
                 Manifests *imported);

#endif
