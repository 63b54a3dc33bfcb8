/* The scripts of `ar -M`, with which builds merge libraries. */
#ifndef LANGC_DRIVER_TOOLS_AR_SCRIPT_H
#define LANGC_DRIVER_TOOLS_AR_SCRIPT_H

#include "support/arena.h"

#include <stdbool.h>

/* Runs the script on standard input, up to its first error. */
bool ar_script_run(Arena *arena);

#endif
