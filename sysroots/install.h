/* Making a target's sysroot from its recipe. */
#ifndef LANGC_SYSROOTS_INSTALL_H
#define LANGC_SYSROOTS_INSTALL_H

#include "sysroots/store/workspace.h"

/* Makes it in the workspace and publishes it. With a `pin`, it is exactly that one or an error. */
bool sysroot_install(const Workspace *workspace, const Target *target, const Manifest *pin,
                     Manifest *installed);
/* Refuses a newly made tree that is not the pinned one. `pin` may be NULL. */
bool sysroot_check_pin(Arena *arena, const Manifest *made, const Manifest *pin);

#endif
