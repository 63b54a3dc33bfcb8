#include "sysroots/digest.h"

#include <fcntl.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <unistd.h>

static const char *finish(Arena *arena, struct sha256_ctx *state) {
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(state, sizeof digest, digest);
    char *digits = arena_allocate(arena, BASE16_ENCODE_LENGTH(sizeof digest) + 1);
    base16_encode_update(digits, sizeof digest, digest);
    return digits;
}

const char *digest_of_bytes(Arena *arena, Bytes bytes) {
    struct sha256_ctx state;
    sha256_init(&state);
    sha256_update(&state, bytes.size, (const uint8_t *)bytes.data);
    return finish(arena, &state);
}

const char *digest_of_file(Arena *arena, const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return NULL;
    struct sha256_ctx state;
    sha256_init(&state);
    uint8_t block[1 << 16];
    ssize_t count = 0;
    while ((count = read(descriptor, block, sizeof block)) > 0)
        sha256_update(&state, (size_t)count, block);
    close(descriptor);
    return count == 0 ? finish(arena, &state) : NULL;
}
