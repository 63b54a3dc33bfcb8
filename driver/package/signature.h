/* Signatures in minisign's format, made with one of its secret keys. */
#ifndef LANGC_DRIVER_PACKAGE_SIGNATURE_H
#define LANGC_DRIVER_PACKAGE_SIGNATURE_H

#include "driver/package/release.h"

typedef struct {
    unsigned char identifier[8];
    unsigned char secret[64];
} SigningKey;

/* Asks for the password, if the key has one and LANGC_KEY_PASSWORD is not set. That variable is
 * then cleared, so that no build script or tested program sees it. */
bool signing_key_read(Arena *arena, const char *path, SigningKey *key);
bool signature_write(Arena *arena, const SigningKey *key, const Product *product, time_t time);

#endif
