/* Booting an image on an emulated PC, and seeing how its kernel ends. */
#ifndef LANGC_DRIVER_RUN_PC_H
#define LANGC_DRIVER_RUN_PC_H

#include "driver/run/runner.h"

/* Returns the exit status for langc. The launch's arguments are QEMU's. Leaves interrupts deferred.
 */
int pc_boot(Arena *arena, const Launch *launch);

#endif
