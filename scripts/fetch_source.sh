#!/usr/bin/env bash
# Unpacks the upstream source of a Debian package, without Debian's patches, and prints its folder.
#
# usage: fetch_source.sh PACKAGE PARENT-FOLDER
set -euo pipefail
. "$(dirname "$0")/debian.sh"
package=$1 folder=$2/$1
cache=${LANGC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/langc}
downloads=$cache/sources/$package

mkdir -p "$2" "$downloads"
exec {lock}>"$downloads.lock"
flock "$lock"
if [[ ! -d $folder ]]; then
    if [[ ! -e $downloads/complete ]]; then
        rm -rf "$downloads"
        write_apt_state "$downloads/apt" trixie amd64 deb-src
        apt=(apt-get -qq -c "$downloads/apt/apt.conf")
        "${apt[@]}" update >&2
        (cd "$downloads" && "${apt[@]}" source --download-only "$package" >&2)
        rm -rf "$downloads/apt"
        touch "$downloads/complete"
    fi
    rm -rf "$folder.part"
    mkdir "$folder.part"
    tar -xf "$downloads"/*.orig.tar.?z -C "$folder.part" --strip-components=1 --no-same-owner
    mv "$folder.part" "$folder"
fi
echo "$folder"
