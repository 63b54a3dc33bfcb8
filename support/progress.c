#include "support/progress.h"

#include "support/process.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, FRAMES_PER_SECOND = 15, DEFAULT_COLUMNS = 80 };

static bool is_shown;

static bool has_terminal(void) {
    static int answer = -1;
    if (answer < 0)
        answer = isatty(STDERR_FILENO) && process_setting("TERM") &&
                 !text_equal(process_setting("TERM"), "dumb");
    return answer;
}

void progress_show(const char *verb, const char *subject, uint64_t done, uint64_t total) {
    static long last_frame;
    if (!has_terminal()) return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    long frame = (now.tv_sec * FRAMES_PER_SECOND) + (now.tv_nsec * FRAMES_PER_SECOND / 1000000000);
    if (is_shown && frame == last_frame) return;
    last_frame = frame;

    char bar[BAR_WIDTH + 1] = "";
    for (uint64_t i = 0; i < BAR_WIDTH; i++) {
        bool is_filled = total ? i * total < done * BAR_WIDTH : i == (uint64_t)frame % BAR_WIDTH;
        bar[i] = is_filled ? '#' : '.';
    }
    char line[256];
    snprintf(line, sizeof line, "[%s] %s %s", bar, verb, subject);
    /* A line that wrapped could not be drawn over. */
    struct winsize window = {0};
    int columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col ? window.ws_col
                                                                                  : DEFAULT_COLUMNS;
    fprintf(stderr, "\r%.*s\033[K", columns - 1, line);
    is_shown = true;
}

void progress_clear(void) {
    if (is_shown) fputs("\r\033[K", stderr);
    is_shown = false;
}
