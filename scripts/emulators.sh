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
. "$(dirname "$0")/debian.sh"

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
