#include "support/digest.h"

#include <fcntl.h>
#include <nettle/base16.h>
#include <string.h>
#include <unistd.h>

void digest_start(Digest *digest) {
    sha256_init(&digest->hash);
    digest->waiting = 0;
}

static void flush(Digest *digest) {
    sha256_update(&digest->hash, digest->waiting, (const uint8_t *)digest->buffer);
    digest->waiting = 0;
}

void digest_add(Digest *digest, Bytes bytes) {
    if (digest->waiting + bytes.size > sizeof digest->buffer) flush(digest);
    if (bytes.size > sizeof digest->buffer) {
        sha256_update(&digest->hash, bytes.size, (const uint8_t *)bytes.data);
    } else if (bytes.size) {
        memcpy(digest->buffer + digest->waiting, bytes.data, bytes.size);
        digest->waiting += bytes.size;
    }
}

void digest_add_word(Digest *digest, const char *word) {
    digest_add(digest, (Bytes){word, strlen(word) + 1});
}

void digest_finish(Digest *digest, char *digits) {
    flush(digest);
    uint8_t value[SHA256_DIGEST_SIZE];
    sha256_digest(&digest->hash, sizeof value, value);
    base16_encode_update(digits, sizeof value, value);
    digits[DIGEST_DIGITS] = '\0';
}

const char *digest_end(Arena *arena, Digest *digest) {
    char *digits = arena_allocate(arena, DIGEST_DIGITS + 1);
    digest_finish(digest, digits);
    return digits;
}

const char *digest_of_bytes(Arena *arena, Bytes bytes) {
    Digest digest;
    digest_start(&digest);
    digest_add(&digest, bytes);
    return digest_end(arena, &digest);
}

const char *digest_of_labelled(Arena *arena, const char *label, Bytes bytes) {
    Digest digest;
    digest_start(&digest);
    digest_add_word(&digest, label);
    digest_add(&digest, bytes);
    return digest_end(arena, &digest);
}

const char *digest_of_file(Arena *arena, const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return NULL;
    Digest digest;
    digest_start(&digest);
    char block[1 << 16];
    ssize_t count = 0;
    while ((count = read(descriptor, block, sizeof block)) > 0)
        digest_add(&digest, (Bytes){block, (size_t)count});
    close(descriptor);
    return count == 0 ? digest_end(arena, &digest) : NULL;
}

bool text_is_digest(const char *text) {
    return strspn(text, "0123456789abcdef") == DIGEST_DIGITS && !text[DIGEST_DIGITS];
}
