#!/usr/bin/env bash
# Unpacks the emulators that Debian 12 on x86-64 lacks, and leaves launchers in FOLDER/bin:
#
#   qemu-loongarch64   from Debian 13, since 12's is too old for that target's glibc
#   wine, wineserver   for 32-bit and 64-bit Windows programs in one prefix
#
# wine takes its 64-bit libraries from the system, so install the system's wine64 first.
#
# It needs no root and changes nothing outside FOLDER. A second run fetches nothing, unless FOLDER
# has moved or this script has changed. LANGC_DEBIAN_MIRROR and LANGC_DEBIAN_KEYRING replace the
# system's mirror and signing keys.
set -euo pipefail

fail() {
    printf 'error: %s\n' "$1" >&2
    if (($# > 1)); then printf '  help: %s\n' "$2" >&2; fi
    exit 1
}

# Other archives borrow Debian's suite names, so the address has to look like Debian's too.
system_mirror() {
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
        awk '$1 ~ /^(bullseye|bookworm|trixie|forky|sid|oldstable|stable|testing|unstable)$/ &&
             $2 == "main" && $3 ~ /\/debian(\.list)?\/$/ && !found++ { print $3 }'
}

# write_apt_state FOLDER SUITE ARCHITECTURES
# The system's settings stay (proxies, certificates), but its hooks are about its own packages.
write_apt_state() {
    local state=$1 suite=$2 architectures=$3
    local mirror=${LANGC_DEBIAN_MIRROR:-$(system_mirror)}
    local keyring=${LANGC_DEBIAN_KEYRING:-/usr/share/keyrings/debian-archive-keyring.gpg}
    [[ $mirror ]] || fail "this system's apt sources have no Debian mirror" \
        "set LANGC_DEBIAN_MIRROR to the URL of one"
    [[ -r $keyring ]] || fail "cannot read Debian's signing keys, $keyring" \
        "install debian-archive-keyring, or set LANGC_DEBIAN_KEYRING to a copy of them"

    mkdir -p "$state"/{lists/partial,archives/partial,keys,none,downloads}
    # apt tells the two encodings of a key apart by name.
    if grep -q '^-----BEGIN' "$keyring"; then
        cp "$keyring" "$state/keys/debian.asc"
    else
        cp "$keyring" "$state/keys/debian.gpg"
    fi
    : >"$state/empty"
    echo "deb [arch=$architectures target=Packages] $mirror $suite main" >"$state/sources.list"
    cat >"$state/apt.conf" <<END
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Default-Release;
#clear APT::Architectures;
APT::Architectures "$architectures";
APT::Update::Error-Mode "any";
APT::Sandbox::User "$(id -un)";
Acquire::GzipIndexes "true";
Debug::NoLocking "true";
Dir::State "$state";
Dir::State::status "$state/empty";
Dir::Cache "$state";
Dir::Cache::pkgcache "index.bin";
Dir::Etc::sourcelist "$state/sources.list";
Dir::Etc::sourceparts "$state/none";
Dir::Etc::preferences "$state/empty";
Dir::Etc::preferencesparts "$state/none";
Dir::Etc::trusted "$state/absent.gpg";
Dir::Etc::trustedparts "$state/keys";
END
}

# unpack ROOT SUITE ARCHITECTURES PACKAGE...
unpack() {
    local root=$1 state=$1/apt package
    write_apt_state "$state" "$2" "$3"
    apt-get -qq -c "$state/apt.conf" update
    (cd "$state/downloads" && apt-get -qq -c "$state/apt.conf" download "${@:4}")
    for package in "$state"/downloads/*.deb; do dpkg-deb --extract "$package" "$root"; done
    rm -rf "$state"
}

# write_launcher PATH PROGRAM [NAME=VALUE]...
write_launcher() {
    {
        echo '#!/usr/bin/env bash'
        if (($# > 2)); then printf 'export %q\n' "${@:3}"; fi
        printf 'exec %q "$@"\n' "$2"
    } >"$1"
    chmod +x "$1"
}

# Debian 13 links qemu-user statically, so the one file is enough.
install_qemu() {
    local root=$1
    unpack "$root/package" trixie amd64 qemu-user
    mv "$root/package/usr/bin/qemu-loongarch64" "$root"
    rm -rf "$root/package"
    write_launcher "$folder/bin/qemu-loongarch64" "$root/qemu-loongarch64"
}

# add_zlib ROOT MINGW_ARCHITECTURE WINE_ARCHITECTURE
# Debian's wine borrows mingw-w64's zlib. It takes a DLL as its own by a 32-byte mark that follows
# the DOS header.
add_zlib() {
    local dll=$1/usr/lib/$3-linux-gnu/wine/$3-windows/zlib1.dll
    cp --remove-destination "$1/usr/$2-w64-mingw32/lib/zlib1.dll" "$dll"
    printf 'Wine builtin DLL' | dd of="$dll" bs=32 seek=2 conv=notrunc,sync status=none
}

# wine finds its other half and its server relative to itself, and all must be of one version, so
# the 64-bit half is unpacked too. Console programs need few of its libraries. FreeType is one,
# since wine complains on stderr without it, and then crashes unless it has Fontconfig as well.
install_wine() {
    local root=$1
    local programs=$root/usr/lib/wine libraries
    printf -v libraries '%s:' "$root"/{lib,usr/lib}/i386-linux-gnu
    unpack "$root" bookworm amd64,i386 wine wine64 libwine wine32:i386 libwine:i386 \
        libc6:i386 libgcc-s1:i386 libz-mingw-w64 patchelf \
        {libfreetype6,libfontconfig1,libexpat1,libbrotli1,libpng16-16,zlib1g}:i386
    # wine starts its 32-bit loader by itself, so no launcher can name the interpreter for it.
    "$root/usr/bin/patchelf" --set-interpreter "$root/lib/i386-linux-gnu/ld-linux.so.2" \
        "$programs/wine"
    add_zlib "$root" i686 i386
    add_zlib "$root" x86_64 x86_64
    # Debian's script here names the system's server.
    write_launcher "$programs/wineserver" "$programs/wineserver64"
    write_launcher "$folder/bin/wineserver" "$programs/wineserver"
    write_launcher "$folder/bin/wine" "$programs/wine64" "WINELOADER=$programs/wine64" \
        "WINESERVER=$programs/wineserver" "LD_LIBRARY_PATH=${libraries%:}"
}

# provide NAME INSTALLER
# The stamp is written last, so an interrupted run starts again.
provide() {
    local root=$folder/$1.unpacked stamp
    stamp="$folder $(sha256sum <"${BASH_SOURCE[0]}")"
    if [[ -x $folder/bin/$1 && -f $root/stamp && $(<"$root/stamp") == "$stamp" ]]; then return; fi
    echo "unpacking $1"
    rm -rf "$root" "${folder:?}/bin/$1"
    "$2" "$root"
    echo "$stamp" >"$root/stamp"
}

[[ $# == 1 && $1 && $1 != -* ]] || fail "usage: $0 FOLDER"
[[ $(uname -m) == x86_64 ]] || fail "these emulators run only on x86-64"
folder=$(realpath -m "$1")
[[ $folder != *[:\;\"]* ]] || fail "apt and the dynamic loader cannot use a path with : ; or \""
mkdir -p "$folder/bin"
exec {lock}>"$folder/lock"
flock "$lock"
provide qemu-loongarch64 install_qemu
provide wine install_wine
