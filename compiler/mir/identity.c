#include "compiler/mir/identity.h"

#include "compiler/context/token.h"
#include "support/digest.h"

#include <string.h>

enum { IDENTITY_DIGITS = 16 };

const char *identity_of_words(Arena *arena, Strings words) {
    Digest digest;
    digest_start(&digest);
    FOR_EACH (word, words) digest_add_word(&digest, *word);
    return text_slice(arena, digest_end(arena, &digest), IDENTITY_DIGITS);
}

const char *file_identity(MirModule *module, const MirFile *file) {
    if (file->identity) return file->identity;
    Digest digest;
    digest_start(&digest);
    digest_add_word(&digest, file->name);
    for (const char *line = tokens_open(file->source, NULL, NULL).next;
         *(line += strspn(line, "\r\n"));) {
        size_t size = strcspn(line, "\r\n");
        digest_add(&digest, (Bytes){line, size});
        digest_add_word(&digest, "");
        line += size;
    }
    FOR_EACH (data, file->data) digest_add_word(&digest, *data);
    FOR_EACH (import, file->imports) digest_add_word(&digest, file_identity(module, *import));
    return ((MirFile *)file)->identity =
               text_slice(module->arena, digest_end(module->arena, &digest), IDENTITY_DIGITS);
}
