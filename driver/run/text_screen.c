#include "driver/run/text_screen.h"

#include "support/vector.h"

#include <stdlib.h>

/* A cell's low byte is its character. One outside ASCII could be a terminal's control code. */
static char shown_as(unsigned long cell) {
    unsigned char code = (unsigned char)cell;
    if (code == 0 || code == 0xFF) return ' ';
    return (char)(code >= ' ' && code <= '~' ? code : '?');
}

static void trim(char *row) {
    for (size_t end = SCREEN_COLUMNS; end && row[end - 1] == ' '; end--) row[end - 1] = '\0';
}

void text_screen_read(Arena *arena, Monitor *monitor, TextScreen *screen) {
    enum { CELLS = SCREEN_ROWS * SCREEN_COLUMNS };
    const char *dump = monitor_ask(arena, monitor, text_format(arena, "xp /%dxh 0xb8000", CELLS));
    if (!dump) return;
    Strings words = strings_split(arena, dump, " \r\n");
    size_t cell = 0;
    FOR_EACH (word, words) {
        if (text_ends_with(*word, ":") || cell == CELLS) continue; /* each line's address */
        screen->rows[cell / SCREEN_COLUMNS][cell % SCREEN_COLUMNS] =
            shown_as(strtoul(*word, NULL, 16));
        cell++;
    }
    for (size_t row = 0; row < SCREEN_ROWS; row++) trim(screen->rows[row]);
}

void text_screen_print(const TextScreen *screen) {
    size_t count = SCREEN_ROWS;
    while (count && !*screen->rows[count - 1]) count--;
    /* Not a report, which would be held back after Ctrl-C. */
    if (count) fputs("The screen showed:\n", stderr);
    for (size_t row = 0; row < count; row++) fprintf(stderr, "%s\n", screen->rows[row]);
}
