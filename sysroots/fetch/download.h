/* One file over HTTP or HTTPS, through libcurl. */
#ifndef LANGC_SYSROOTS_FETCH_DOWNLOAD_H
#define LANGC_SYSROOTS_FETCH_DOWNLOAD_H

#include <stdbool.h>

bool text_is_url(const char *text);
/* Interrupts must be deferred. */
bool download_file(const char *url, const char *path);

#endif
