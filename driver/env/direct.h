/* Lets a command start the target's programs as if they were this machine's. Many test suites do
 * that, and have no setting for an emulator. */
#ifndef LANGC_DRIVER_ENV_DIRECT_H
#define LANGC_DRIVER_ENV_DIRECT_H

#include "support/arena.h"
#include "targets/target.h"

/* From now on the kernel hands the target's programs to `langc run`, for this process and its
 * descendants alone. False after reporting. */
bool direct_running_enable(Arena *arena, const Target *target);

#endif
