/* An emulated PC's text screen, for a user who has no window to see it in. */
#ifndef LANGC_DRIVER_RUN_TEXT_SCREEN_H
#define LANGC_DRIVER_RUN_TEXT_SCREEN_H

#include "driver/run/monitor.h"

enum { SCREEN_ROWS = 25, SCREEN_COLUMNS = 80 };

/* A zeroed one is blank. */
typedef struct {
    char rows[SCREEN_ROWS][SCREEN_COLUMNS + 1];
} TextScreen;

/* Leaves the screen as it was if QEMU is gone. */
void text_screen_read(Arena *arena, Monitor *monitor, TextScreen *screen);
/* To standard error, unless it is blank. */
void text_screen_print(const TextScreen *screen);

#endif
