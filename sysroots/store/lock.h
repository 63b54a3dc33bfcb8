/* langc.lock: the sysroots and layers that a project builds with, to the byte. */
#ifndef LANGC_SYSROOTS_STORE_LOCK_H
#define LANGC_SYSROOTS_STORE_LOCK_H

#include "sysroots/store/sysroot.h"

typedef struct {
    const char *path; /* NULL if there is none */
    Manifests pins;
} Lock;

/* Reads the lock file of the current folder or the nearest above it. */
bool lock_find(Arena *arena, Lock *lock);
bool lock_has(const Lock *lock, const Target *target);
/* Each target that it pins, once. */
TargetList lock_targets(Arena *arena, const Lock *lock);

/* Narrows a sysroot to the layers that the lock pins, and refuses any tree that is not the pinned
 * one. A target that the lock does not mention is left as it is. */
bool lock_apply(Arena *arena, const Lock *lock, Sysroot *sysroot);
/* sysroot_require, then lock_apply with the project's lock. */
bool sysroot_require_locked(Arena *arena, const Target *target, Sysroot *sysroot);

/* Pins a tree, in place of any pin for the same place. */
void lock_set(Arena *arena, Lock *lock, const Manifest *manifest);
/* Drops the pin of one layer, or with NULL every pin of the target. */
void lock_drop(Lock *lock, const Target *target, const char *layer);
/* Writes the pins of one target, leaving the others as the file has them by now. The file is made
 * in the current folder if there is none. */
bool lock_save(Arena *arena, Lock *lock, const Target *target);

#endif
