/* What runs a target's programs on this machine. */
#ifndef LANGC_DRIVER_RUN_EMULATOR_H
#define LANGC_DRIVER_RUN_EMULATOR_H

#include "targets/target.h"

typedef struct {
    const char *name; /* NULL if they run natively */
    const char *package;
} Emulator;

Emulator emulator_for(Arena *arena, const Target *target);
/* NULL if it is not on PATH. */
const char *emulator_path(Arena *arena, const Emulator *emulator);

#endif
