/* Windows would change line ends in the standard streams, and take a Ctrl-Z for their end. */
#ifndef LANGC_EXAMPLES_JSON_STREAMS_H
#define LANGC_EXAMPLES_JSON_STREAMS_H

#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static inline void make_streams_binary(void) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

#endif
