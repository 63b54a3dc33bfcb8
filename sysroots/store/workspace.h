/* Changing one target's part of a store so that readers see all of the change or none.
 *
 * Writers take turns through a lock that dies with its process. New trees are made in a work folder
 * and swapped in by one rename; whatever a killed writer left there, the next one clears. */
#ifndef LANGC_SYSROOTS_STORE_WORKSPACE_H
#define LANGC_SYSROOTS_STORE_WORKSPACE_H

#include "sysroots/store/manifest.h"

typedef struct {
    Arena *arena;
    const char *base; /* the store, or the installation's lib/langc */
    const char *folder;
    int lock;
} Workspace;

/* Interrupts must be deferred. Close the workspace whether or not this succeeds. */
bool workspace_open(Arena *arena, const char *base, const char *name, Workspace *workspace);
/* A new, empty folder in the workspace; NULL after reporting. */
const char *workspace_new_folder(const Workspace *workspace, const char *name);
/* Puts a folder of the workspace at `place` below the base, instead of whatever is there. */
bool workspace_publish(const Workspace *workspace, const char *folder, const char *place);
/* The same for a sealed tree, but one that is there already and intact stays where it is. */
bool workspace_publish_tree(const Workspace *workspace, const char *root, const Manifest *manifest);
/* Takes what is at `place` out of the base in one step. Closing the workspace deletes it. */
bool workspace_withdraw(const Workspace *workspace, const char *place);
/* Opens the workspace of that name in the user's store, which it makes if need be. */
bool workspace_open_in_store(Arena *arena, const char *name, Workspace *workspace);
void workspace_close(Workspace *workspace);

#endif
