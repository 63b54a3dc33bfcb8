/* Writing to what may keep us waiting, a pipe or a terminal, without going deaf to Ctrl-C.
 * On failure these leave errno set; for an interrupt it is EINTR. */
#ifndef LANGC_SUPPORT_STREAM_H
#define LANGC_SUPPORT_STREAM_H

#include "support/text.h"

bool stream_write(int descriptor, Bytes contents);
/* For a named pipe, waits for a reader. */
bool stream_write_to(const char *path, Bytes contents);

#endif
