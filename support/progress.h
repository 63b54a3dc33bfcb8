/* A one-line progress bar on standard error, if that is a terminal. */
#ifndef LANGC_SUPPORT_PROGRESS_H
#define LANGC_SUPPORT_PROGRESS_H

#include <stdint.h>

/* With a `total` of 0, shows only that the work goes on. Cheap enough to call for every file. */
void progress_show(const char *verb, const char *subject, uint64_t done, uint64_t total);
/* Takes the bar away, before anything else is written. */
void progress_clear(void);

#endif
