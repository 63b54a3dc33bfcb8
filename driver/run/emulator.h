/* What runs a target's programs on this machine. */
#ifndef LANGC_DRIVER_RUN_EMULATOR_H
#define LANGC_DRIVER_RUN_EMULATOR_H

#include "targets/target.h"

typedef struct {
    const char *name; /* NULL if they run natively */
    const char *package;
} Emulator;

Emulator emulator_for(Arena *arena, const Target *target);
/* Its path, or NULL with `*lack` set to what is needed instead. May leave interrupts deferred. */
const char *emulator_find(Arena *arena, const Target *target, const char **lack);
/* Text as a value in one of QEMU's options, where a comma is written twice. */
const char *emulator_option_value(Arena *arena, const char *text);

#endif
