#include "support/report.h"

#include "support/interrupt.h"
#include "support/progress.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool report_in_colour(void) {
    static int answer = -1;
    if (answer < 0) {
        const char *terminal = getenv("TERM");
        const char *refusal = getenv("NO_COLOR");
        answer = terminal && strcmp(terminal, "dumb") != 0 && !(refusal && *refusal) &&
                 isatty(STDERR_FILENO);
    }
    return answer;
}

__attribute__((format(printf, 4, 0))) static void report(const char *label, const char *colour,
                                                         const char *cause, const char *format,
                                                         va_list arguments) {
    /* One write for the whole line keeps it in one piece under a parallel make. */
    char message[8192];
    progress_clear();
    /* Interrupted work unwinds as if it had failed, but the user knows why. */
    if (interrupt_pending()) return;
    vsnprintf(message, sizeof message, format, arguments);
    bool coloured = report_in_colour();
    fprintf(stderr, "%s%s:%s %s%s%s\n", coloured ? colour : "", label, coloured ? "\033[0m" : "",
            message, cause ? ": " : "", cause ? cause : "");
}

#define REPORT(label, colour, cause) \
    va_list arguments; \
    va_start(arguments, format); \
    report(label, "\033[1;" colour "m", cause, format, arguments); \
    va_end(arguments)

void report_error(const char *format, ...) {
    REPORT("error", "31", NULL);
}

void report_system_error(const char *format, ...) {
    REPORT("error", "31", strerror(errno));
}

void report_warning(const char *format, ...) {
    REPORT("warning", "35", NULL);
}

void report_note(const char *format, ...) {
    REPORT("note", "36", NULL);
}

void report_help(const char *format, ...) {
    REPORT("  help", "32", NULL);
}
