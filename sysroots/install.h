/* Making a target's sysroot from its recipe. */
#ifndef LANGC_SYSROOTS_INSTALL_H
#define LANGC_SYSROOTS_INSTALL_H

#include "support/arena.h"
#include "targets/target.h"

/* Installs into `base`: the store, or the installation's lib/langc. Interrupts must be deferred. */
bool sysroot_install(Arena *arena, const Target *target, const char *base);

#endif
