/* SHA-256, as 64 lower-case hexadecimal digits. */
#ifndef LANGC_SYSROOTS_DIGEST_H
#define LANGC_SYSROOTS_DIGEST_H

#include "support/text.h"

#include <nettle/sha2.h>

enum { DIGEST_DIGITS = 64 };

typedef struct sha256_ctx Digest;

void digest_start(Digest *digest);
void digest_add(Digest *digest, Bytes bytes);
/* `digits` has room for them and a NUL. */
void digest_finish(Digest *digest, char *digits);

const char *digest_of_bytes(Arena *arena, Bytes bytes);
/* NULL, with errno set, if the file cannot be read. */
const char *digest_of_file(Arena *arena, const char *path);
bool text_is_digest(const char *text);

#endif
