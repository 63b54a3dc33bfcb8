#!/usr/bin/env bash
# A fully static libcurl for aarch64. Debian's needs Kerberos, which it ships only as a shared
# library, so this builds curl against the added OpenSSL and zlib and adds the result with --from.
. "$(dirname "$0")/../harness.sh"

source=$("$ROOT/scripts/fetch_source.sh" curl "$BUILD/sources")
langc sysroot add aarch64-linux-gnu libssl-dev zlib1g-dev
roots=$(langc sysroot path --layers aarch64-linux-gnu | paste -sd ';')

cmake -G Ninja -S "$source" -B build --log-level=ERROR -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER="$LANGC" -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu -DCMAKE_INSTALL_PREFIX="$PWD/curl" \
    -DCMAKE_FIND_ROOT_PATH="$roots" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY -DCURL_USE_PKGCONFIG=OFF \
    -DBUILD_{SHARED_LIBS,CURL_EXE,TESTING,EXAMPLES,LIBCURL_DOCS,MISC_DOCS}=OFF -DCURL_USE_LIBPSL=OFF -DCURL_USE_OPENSSL=ON >/dev/null
cmake --build build --target install >/dev/null
langc sysroot add aarch64-linux-gnu --from curl

read -ra flags < <(langc pkg-config "$ARM" --static --cflags --libs libcurl)
langc "$ARM" -static "$PROGRAMS/fetch.c" "${flags[@]}" -o fetch 2>/dev/null
lacks "$(llvm-readelf -l fetch)" INTERP
has "$(llvm-nm fetch)" SSL_connect
mkdir site
echo fetched >site/page.txt
serve site
same "$(qemu-aarch64 fetch "$URL/page.txt")" fetched
