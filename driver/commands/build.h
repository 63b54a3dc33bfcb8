/* The compiler command, from parsed options to outputs. */
#ifndef LANGC_DRIVER_COMMANDS_BUILD_H
#define LANGC_DRIVER_COMMANDS_BUILD_H

#include "driver/plan/toolchain.h"

/* Leaves interrupts deferred. */
bool build(Arena *arena, const Options *options, Toolchain *toolchain);

#endif
