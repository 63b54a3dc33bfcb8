/* How this machine runs a target's programs: natively, or under an emulator. */
#ifndef LANGC_DRIVER_RUN_RUNNER_H
#define LANGC_DRIVER_RUN_RUNNER_H

#include "support/process.h"
#include "targets/binary.h"

typedef struct {
    const Target *target;
    const char *path;
    Binary binary;
    Strings arguments;
    const char *root; /* the user's --sysroot, or NULL for langc's */
} Launch;

/* "native", or the emulator's name. */
const char *runner_name(Arena *arena, const Target *target);
/* The command that runs the program. May leave interrupts deferred. */
bool runner_prepare(Arena *arena, const Launch *launch, Program *program);

#endif
