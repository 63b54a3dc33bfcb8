/* A layer of libraries that the user built: a copy of an installed prefix. */
#ifndef LANGC_SYSROOTS_LAYERS_OWN_LAYER_H
#define LANGC_SYSROOTS_LAYERS_OWN_LAYER_H

#include "sysroots/store/workspace.h"

/* The name that a folder or archive gives its layer. */
const char *own_layer_name(Arena *arena, const char *path);
/* Makes it from a folder or archive that has include/ or lib/, perhaps some folders down. */
bool own_layer_make(const Workspace *workspace, const Target *target, const char *path,
                    const char *name, Manifest *made);

#endif
