/* Keeping wine's own activity out of a program's streams. */
#ifndef LANGC_DRIVER_RUN_WINE_H
#define LANGC_DRIVER_RUN_WINE_H

#include "support/process.h"
#include "targets/target.h"

/* Adds wine's settings to a program whose only word is wine, and gets wine ready for it. */
bool wine_prepare(Arena *arena, const Target *target, Program *program);

#endif
