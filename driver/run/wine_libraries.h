/* Making wine load the DLLs that Windows would: the program's own, and the added ones. */
#ifndef LANGC_DRIVER_RUN_WINE_LIBRARIES_H
#define LANGC_DRIVER_RUN_WINE_LIBRARIES_H

#include "driver/run/runner.h"

/* Sets WINEPATH and WINEDLLOVERRIDES, the latter starting from `overrides`. Returns the path by
 * which to start the program, or NULL after reporting. */
const char *wine_find_libraries(Arena *arena, const Launch *launch, const char *prefix,
                                const char *overrides, Program *program);

#endif
