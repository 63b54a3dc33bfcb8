/* What all layers of added libraries have in common. */
#ifndef LANGC_SYSROOTS_LAYERS_LAYER_H
#define LANGC_SYSROOTS_LAYERS_LAYER_H

#include "sysroots/store/workspace.h"
#include "sysroots/unpack/rules.h"
#include "sysroots/unpack/tree.h"

/* Finishes an unpacked tree, refuses it if its libraries do not suit the target or it is not the
 * pinned one, and publishes it. `pin` may be NULL. */
bool layer_finish(const Workspace *workspace, Tree *tree, Rules rules, const Manifest *pin,
                  Manifest *manifest);

/* The command that would add a library to a target. `name` is as for -l, or NULL if not known. */
const char *layer_command_for(Arena *arena, const Target *target, const char *name);

#endif
