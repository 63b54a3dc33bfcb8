/* SHA-256, as 64 lower-case hexadecimal digits. */
#ifndef LANGC_SUPPORT_DIGEST_H
#define LANGC_SUPPORT_DIGEST_H

#include "support/text.h"

#include <nettle/sha2.h>

enum { DIGEST_DIGITS = 64 };

typedef struct {
    struct sha256_ctx hash;
    size_t waiting;
    char buffer[2048]; /* the MIR comes a few bytes at a time */
} Digest;

void digest_start(Digest *digest);
void digest_add(Digest *digest, Bytes bytes);
/* With its NUL, so that the next cannot run into it. */
void digest_add_word(Digest *digest, const char *word);
const char *digest_end(Arena *arena, Digest *digest);
/* `digits` has room for them and a NUL. */
void digest_finish(Digest *digest, char *digits);

const char *digest_of_bytes(Arena *arena, Bytes bytes);
const char *digest_of_labelled(Arena *arena, const char *label, Bytes bytes);
/* NULL, with errno set, if the file cannot be read. */
const char *digest_of_file(Arena *arena, const char *path);
bool text_is_digest(const char *text);

#endif
