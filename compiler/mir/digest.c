#include "compiler/mir/digest.h"

#include "compiler/context/token.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <string.h>

enum { SHORT_DIGEST = 8 };

static void add_text(struct sha256_ctx *hash, const char *text) {
    sha256_update(hash, strlen(text) + 1, (const uint8_t *)text);
}

static const char *finish(Arena *arena, struct sha256_ctx *hash, size_t size) {
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_digest(hash, sizeof digest, digest);
    char *text = arena_allocate(arena, BASE16_ENCODE_LENGTH(size) + 1);
    base16_encode_update(text, size, digest);
    return text;
}

const char *digest_of_words(Arena *arena, Strings words) {
    struct sha256_ctx hash;
    sha256_init(&hash);
    FOR_EACH (word, words) add_text(&hash, *word);
    return finish(arena, &hash, SHORT_DIGEST);
}

const char *file_identity(MirModule *module, const MirFile *file) {
    if (file->identity) return file->identity;
    struct sha256_ctx hash;
    sha256_init(&hash);
    add_text(&hash, file->name);
    for (const char *line = tokens_open(file->source, NULL, NULL).next;
         *(line += strspn(line, "\r\n"));) {
        size_t size = strcspn(line, "\r\n");
        sha256_update(&hash, size, (const uint8_t *)line);
        add_text(&hash, "");
        line += size;
    }
    FOR_EACH (import, file->imports) add_text(&hash, file_identity(module, *import));
    return ((MirFile *)file)->identity = finish(module->arena, &hash, SHORT_DIGEST);
}
