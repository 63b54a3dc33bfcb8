#include "driver/package/signature.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/report.h"

#include <endian.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char password_setting[] = "LANGC_KEY_PASSWORD";

/* The second line of a secret key's file, once decoded. */
typedef struct __attribute__((packed)) {
    char algorithm[2];  /* "Ed" */
    char protection[2]; /* "Sc" for scrypt, or zeros */
    char check[2];      /* "B2" */
    unsigned char salt[crypto_pwhash_scryptsalsa208sha256_SALTBYTES];
    uint64_t operations, memory;
    struct {
        SigningKey key;
        unsigned char checksum[crypto_generichash_BYTES];
    } sealed;
} StoredKey;

static bool decode_key(Arena *arena, const char *path, StoredKey *stored) {
    enum { LARGEST_FILE = 1 << 16 };
    Bytes text = text_bytes("");
    if (file_size(path) <= LARGEST_FILE && !file_read(arena, path, &text))
        return FAIL_SYSTEM("cannot read the key %s", path);
    Strings lines = strings_split(arena, text.data, "\r\n");
    const char *encoded = lines.count ? lines.items[lines.count > 1] : "";
    size_t size = 0;
    if (sodium_base642bin((unsigned char *)stored, sizeof *stored, encoded, strlen(encoded), " ",
                          &size, NULL, sodium_base64_VARIANT_ORIGINAL) == 0 &&
        size == sizeof *stored && memcmp(stored->algorithm, "Ed", 2) == 0 &&
        (!stored->protection[0] || memcmp(stored->protection, "Sc", 2) == 0))
        return true;
    report_error("%s is not a minisign secret key", path);
    return FAIL_HELP("`minisign -G` makes one, beside its public key");
}

static const char *ask_password(Arena *arena, const char *path) {
    const char *password = process_setting(password_setting);
    if (!password && isatty(STDIN_FILENO))
        password = getpass(text_format(arena, "Password for %s: ", path));
    if (password) return password;
    report_error("the key %s has a password, and there is no terminal to ask on", path);
    report_help("set %s", password_setting);
    return NULL;
}

static bool has_right_checksum(const StoredKey *stored) {
    unsigned char checksum[crypto_generichash_BYTES];
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof checksum);
    crypto_generichash_update(&hash, (const unsigned char *)stored->algorithm, 2);
    crypto_generichash_update(&hash, (const unsigned char *)&stored->sealed.key,
                              sizeof(SigningKey));
    crypto_generichash_final(&hash, checksum, sizeof checksum);
    return sodium_memcmp(checksum, stored->sealed.checksum, sizeof checksum) == 0;
}

static bool unseal(Arena *arena, const char *path, StoredKey *stored) {
    uint64_t operations = le64toh(stored->operations);
    uint64_t memory = le64toh(stored->memory);
    if (operations > crypto_pwhash_scryptsalsa208sha256_OPSLIMIT_SENSITIVE ||
        memory > crypto_pwhash_scryptsalsa208sha256_MEMLIMIT_SENSITIVE)
        return FAIL("the key %s is damaged: it asks for more work than minisign ever does", path);
    const char *password = ask_password(arena, path);
    if (!password) return false;
    unsigned char mask[sizeof stored->sealed];
    if (crypto_pwhash_scryptsalsa208sha256(mask, sizeof mask, password, strlen(password),
                                           stored->salt, operations, memory) != 0)
        return FAIL_SYSTEM("cannot open the key %s", path);
    for (size_t i = 0; i < sizeof mask; i++) ((unsigned char *)&stored->sealed)[i] ^= mask[i];
    sodium_memzero(mask, sizeof mask);
    return has_right_checksum(stored) || FAIL("the password for %s is wrong", path);
}

/* A key with no password has no checksum, but its second half follows from its first. */
static bool is_whole(const SigningKey *key) {
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    unsigned char secret[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(public_key, secret, key->secret);
    bool matches = sodium_memcmp(secret, key->secret, sizeof secret) == 0;
    sodium_memzero(secret, sizeof secret);
    return matches;
}

bool signing_key_read(Arena *arena, const char *path, SigningKey *key) {
    if (sodium_init() < 0) return FAIL("libsodium does not start, so nothing can be signed");
    StoredKey stored = {0};
    bool is_read =
        decode_key(arena, path, &stored) && (!stored.protection[0] || unseal(arena, path, &stored));
    *key = stored.sealed.key;
    sodium_memzero(&stored, sizeof stored);
    unsetenv(password_setting);
    return is_read && (is_whole(key) || FAIL("the key %s is damaged", path));
}

static bool hash_file(const char *path, unsigned char *digest, size_t size) {
    FILE *file = fopen(path, "rbe");
    if (!file) return FAIL_SYSTEM("cannot read %s", path);
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, size);
    unsigned char block[1 << 16];
    while (!feof(file) && !ferror(file) && !interrupt_pending())
        crypto_generichash_update(&hash, block, fread(block, 1, sizeof block, file));
    crypto_generichash_final(&hash, digest, size);
    bool is_read = feof(file) || FAIL_SYSTEM("cannot read %s", path);
    fclose(file);
    return is_read;
}

static const char *base64(Arena *arena, const void *bytes, size_t size) {
    size_t length = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    return sodium_bin2base64(arena_allocate(arena, length), length, bytes, size,
                             sodium_base64_VARIANT_ORIGINAL);
}

bool signature_write(Arena *arena, const SigningKey *key, const Product *product, time_t time) {
    unsigned char digest[crypto_generichash_BYTES_MAX];
    if (!hash_file(product->staged, digest, sizeof digest)) return false;
    /* In capitals, the algorithm says that the file's hash is what was signed. */
    struct {
        char algorithm[2];
        unsigned char identifier[sizeof key->identifier], value[crypto_sign_BYTES];
    } signature = {.algorithm = {'E', 'D'}};
    memcpy(signature.identifier, key->identifier, sizeof key->identifier);
    crypto_sign_detached(signature.value, NULL, digest, sizeof digest, key->secret);

    Bytes comment =
        text_bytes(text_format(arena, "timestamp:%ld\tfile:%s\thashed", time, product->name));
    size_t size = sizeof signature.value + comment.size;
    unsigned char *both = arena_allocate(arena, size);
    memcpy(mempcpy(both, signature.value, sizeof signature.value), comment.data, comment.size);
    unsigned char seal[crypto_sign_BYTES];
    crypto_sign_detached(seal, NULL, both, size, key->secret);
    const char *text = text_format(
        arena, "untrusted comment: signed by langc package\n%s\ntrusted comment: %s\n%s\n",
        base64(arena, &signature, sizeof signature), comment.data,
        base64(arena, seal, sizeof seal));
    return file_write_text(product->staged_signature, text) ||
           FAIL_SYSTEM("cannot write %s.minisig", product->name);
}
