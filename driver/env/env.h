/* What tells a build system to build for a target with langc's tools. */
#ifndef LANGC_DRIVER_ENV_ENV_H
#define LANGC_DRIVER_ENV_ENV_H

#include "targets/target.h"

#include "support/arena.h"

/* The variables, toolchain file or cross file, by the format's name. NULL after reporting. */
const char *env_text(Arena *arena, const Target *target, const char *format);

#endif
