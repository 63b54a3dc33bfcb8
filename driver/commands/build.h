/* The compiler command, from parsed options to outputs. */
#ifndef LANGC_DRIVER_COMMANDS_BUILD_H
#define LANGC_DRIVER_COMMANDS_BUILD_H

#include "driver/plan/toolchain.h"

typedef struct {
    Toolchain toolchain;
    Strings libraries; /* the user's objects and libraries that were linked */
} Built;

/* Leaves interrupts deferred. */
bool build(Arena *arena, const Options *options, Built *built);

#endif
