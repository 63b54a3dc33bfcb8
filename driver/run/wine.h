/* Keeping wine's own activity out of a program's streams. */
#ifndef LANGC_DRIVER_RUN_WINE_H
#define LANGC_DRIVER_RUN_WINE_H

#include "driver/run/runner.h"

/* Gets wine ready, and completes a program whose only word is wine, but for its arguments. */
bool wine_prepare(Arena *arena, const Launch *launch, Program *program);

#endif
