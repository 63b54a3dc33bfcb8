# shellcheck shell=bash
# Sourced after harness.sh: a signed Debian mirror on loopback with one library in it, for arm64.

MIRROR=$SANDBOX/mirror
export GNUPGHOME=$SANDBOX/keys LANGC_DEBIAN_KEYRING=$SANDBOX/keyring.gpg
mkdir -m 700 "$GNUPGHOME"
mkdir -p "$MIRROR"
gpg --quiet --batch --passphrase '' --quick-generate-key "langc tests" ed25519 sign never
gpg --export >"$LANGC_DEBIAN_KEYRING"
serve "$MIRROR"
export LANGC_DEBIAN_MIRROR=$URL

# make_package NAME VERSION [DEPENDS], from the files in $SANDBOX/package.
make_package() {
    local tree=$SANDBOX/package
    mkdir -p "$tree/DEBIAN"
    printf '%s\n' "Package: $1" "Version: $2" "Architecture: arm64" "Section: libs" "Maintainer: langc tests" \
        "Depends: libc6${3:+, $3}" "Description: a test" >"$tree/DEBIAN/control"
    printf '#!/bin/sh\ntouch "%s/script-ran"\n' "$SANDBOX" >"$tree/DEBIAN/postinst"
    chmod -R 755 "$tree/DEBIAN"
    dpkg-deb --build "$tree" "$MIRROR/pool" >/dev/null
    rm -r "$tree"
}

# publish_demo VERSION [RESULT]: the mirror has only this libdemo, whose demo() returns RESULT.
publish_demo() (
    local lib=$SANDBOX/package/usr/lib/aarch64-linux-gnu lists=main/binary-arm64
    cd "$MIRROR" || exit
    rm -rf pool dists
    mkdir -p pool "dists/bookworm/$lists" "$lib"
    echo "int demo(void) { return ${2:-$1}; }" | langc "$ARM" -shared -fPIC -x c - -Wl,-soname,libdemo.so.1 -o "$lib/libdemo.so.1"
    make_package libdemo1 "$1"
    mkdir -p "$lib"
    ln -s /lib/aarch64-linux-gnu/libdemo.so.1 "$lib/libdemo.so"
    make_package libdemo-dev "$1" "libdemo1 (= $1)"

    dpkg-scanpackages pool >"dists/bookworm/$lists/Packages" 2>/dev/null
    cd dists/bookworm || exit
    printf '%s\n' "Codename: bookworm" "Date: $(date -Ru)" "Architectures: arm64" "Components: main" "SHA256:" \
        " $(sha256sum <"$lists/Packages" | cut -c 1-64) $(wc -c <"$lists/Packages") $lists/Packages" |
        gpg --quiet --clearsign >InRelease
    gpgconf --kill gpg-agent
)
