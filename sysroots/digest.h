/* SHA-256, as 64 lower-case hexadecimal digits. */
#ifndef LANGC_SYSROOTS_DIGEST_H
#define LANGC_SYSROOTS_DIGEST_H

#include "support/text.h"

const char *digest_of_bytes(Arena *arena, Bytes bytes);
/* NULL, with errno set, if the file cannot be read. */
const char *digest_of_file(Arena *arena, const char *path);

#endif
