#!/usr/bin/env bash
# OpenSSL, zlib and libcurl for aarch64 are two commands away, and nothing of the host gets in.
. "$(dirname "$0")/../harness.sh"

cat >digest.c <<'E'
#include <openssl/evp.h>
#include <stdio.h>
#include <zlib.h>
int main(void) {
    unsigned char sum[32];
    EVP_Digest("abc", 3, sum, NULL, EVP_sha256(), NULL);
    printf("%02x%02x %lx\n", sum[0], sum[1], crc32(0, (void *)"a", 1));
}
E
write_hi
refused "langc sysroot add aarch64-linux-gnu libssl-dev" langc "$ARM" hi.c -lssl
refused "langc sysroot add aarch64-linux-gnu zlib1g-dev" langc "$ARM" hi.c -lz
refused "langc sysroot add aarch64-linux-gnu PACKAGE" langc "$ARM" digest.c
pkgconf --exists zlib
same "$(PKG_CONFIG_PATH=$(pkgconf --variable=pcfiledir zlib) status_of langc pkg-config "$ARM" --exists zlib)" 1

export LANGC_HOME="$SANDBOX/my störe"
langc sysroot add aarch64-linux-gnu libssl-dev
langc sysroot add aarch64-linux-gnu zlib1g-dev libcurl4-openssl-dev
has "$(langc sysroot list)" "+ libcurl4-openssl-dev libssl-dev zlib1g-dev"
lacks "$(langc sysroot list --json | python3 -c 'import json, sys
print([p["name"] for tree in json.load(sys.stdin) if "layer" in tree for p in tree["packages"]])')" "'libc6'"
same "$(status_of langc pkg-config "$GNU" --exists openssl)" 1

read -ra flags < <(langc pkg-config -target aarch64-linux-gnu --cflags --libs openssl zlib)
same "${flags[*]}" "-lssl -lcrypto -lz"
quiet langc "$ARM" digest.c "${flags[@]}" -o dynamic
has "$(llvm-readelf -d dynamic)" libcrypto.so.3
prints "ba78 e8b7be43" dynamic
read -ra flags < <(langc pkg-config "$ARM" --static --libs openssl zlib)
langc "$ARM" -static digest.c "${flags[@]}" -o static 2>/dev/null
same "$(qemu-aarch64 static)" "ba78 e8b7be43"

echo fetched >page.txt
read -ra flags < <(langc pkg-config "$ARM" --cflags --libs libcurl)
prints fetched "$ARM" "$PROGRAMS/fetch.c" "${flags[@]}" -- "file://$PWD/page.txt"

# A reinstall keeps them; removing one keeps the others.
langc sysroot install aarch64-linux-gnu
prints "ba78 e8b7be43" dynamic
langc sysroot remove aarch64-linux-gnu libcurl4-openssl-dev
refused "curl/curl.h" langc "$ARM" -c "$PROGRAMS/fetch.c"
prints "ba78 e8b7be43" dynamic

# Debian's own scripts would put this one in place.
langc sysroot add aarch64-linux-gnu libblas-dev
printf '#include <cblas.h>\nint main(void) { double x[] = {3, 4}; return cblas_dnrm2(2, x, 1); }\n' >blas.c
same "$(status_of langc run "$ARM" blas.c -lblas)" 5
langc pkg-config "$ARM" --exists blas

refused "has libc6-dev already" langc sysroot add aarch64-linux-gnu libc6-dev
refused "Unable to locate package libnothing-dev" langc sysroot add aarch64-linux-gnu libnothing-dev
refused "not the name of a Debian package" langc sysroot add aarch64-linux-gnu ./prefix
refused "--from" langc sysroot add x86_64-linux-musl libssl-dev
refused "--from" langc sysroot add x86_64-windows-gnu libssl-dev
langc sysroot verify aarch64-linux-gnu
