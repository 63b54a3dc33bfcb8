/* Every message that langc itself writes to standard error. */
#ifndef LANGC_SUPPORT_REPORT_H
#define LANGC_SUPPORT_REPORT_H

#include <stdbool.h>

#define REPORT_FORMAT __attribute__((format(printf, 1, 2)))

void report_error(const char *format, ...) REPORT_FORMAT;
/* An error that ends with the description of errno. */
void report_system_error(const char *format, ...) REPORT_FORMAT;
void report_warning(const char *format, ...) REPORT_FORMAT;
void report_note(const char *format, ...) REPORT_FORMAT;
/* The remedy for the error or warning just reported. */
void report_help(const char *format, ...) REPORT_FORMAT;

/* The same reports as expressions that are false, for `return FAIL(...)`. */
#define FAIL(...) (report_error(__VA_ARGS__), false)
#define FAIL_SYSTEM(...) (report_system_error(__VA_ARGS__), false)
#define FAIL_HELP(...) (report_help(__VA_ARGS__), false)

/* Whether standard error takes colour. Decided on first use, so that a job whose output is
 * collected for a terminal inherits the answer. */
bool report_in_colour(void);

#endif
