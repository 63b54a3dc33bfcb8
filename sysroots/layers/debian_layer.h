/* The layer of a target's Debian libraries. It is always made whole, from all that was asked for.
 */
#ifndef LANGC_SYSROOTS_LAYERS_DEBIAN_LAYER_H
#define LANGC_SYSROOTS_LAYERS_DEBIAN_LAYER_H

#include "sysroots/store/sysroot.h"
#include "sysroots/store/workspace.h"

/* Makes it from the named packages and what they need. */
bool debian_layer_make(const Workspace *workspace, const Sysroot *sysroot, Strings requested,
                       Manifest *made);
/* Makes it from exactly the packages of a manifest. */
bool debian_layer_restore(const Workspace *workspace, const Manifest *pin);

#endif
