/* A target's installed sysroot, with the layers that the user added to it. */
#ifndef LANGC_SYSROOTS_STORE_SYSROOT_H
#define LANGC_SYSROOTS_STORE_SYSROOT_H

#include "sysroots/store/manifest.h"

typedef struct {
    const Target *target;
    const char *root; /* NULL if it is not installed */
    bool is_bundled;
    Strings layers; /* their roots, in the order of search: the user's own builds, then Debian's */
    Strings unpinned_layers; /* the names of those that lock_apply took out */
} Sysroot;

typedef VECTOR(const Target *) TargetList;

/* Looks in the user's store, then in the installation. False only for a store that cannot be used.
 */
bool sysroot_find(Arena *arena, const Target *target, Sysroot *sysroot);
/* The same, but a sysroot that is not installed is an error too. */
bool sysroot_require(Arena *arena, const Target *target, Sysroot *sysroot);
/* The root of a layer, or with NULL of the sysroot itself; NULL if there is none. */
const char *sysroot_root_of(const Sysroot *sysroot, const char *layer);
/* The roots of the sysroot, if it is installed, and then of its layers. */
Strings sysroot_trees(Arena *arena, const Sysroot *sysroot);

#endif
