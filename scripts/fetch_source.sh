#!/usr/bin/env bash
# Unpacks the upstream source of a Debian package, without Debian's patches, and prints its folder.
#
# usage: fetch_source.sh PACKAGE PARENT-FOLDER
set -euo pipefail
. "$(dirname "$0")/debian.sh"
package=$1 folder=$2/$1
cache=${LANGC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/langc}
downloads=$cache/sources/$package
apt=(apt-get -qq -c "$cache/sources/.apt/apt.conf")

download() {
    (cd "$downloads" && "${apt[@]}" source --download-only "$package" >&2)
}

mkdir -p "$2" "$downloads"
exec {lock}>"$cache/sources/.lock"
flock "$lock"
if [[ ! -d $folder ]]; then
    if [[ ! -e $downloads/complete ]]; then
        write_apt_state "$cache/sources/.apt" trixie amd64 deb-src
        # The index is fetched only when it is absent, or too old to name a file that the mirror has.
        if ! download 2>/dev/null; then
            find "$downloads" -mindepth 1 -delete
            "${apt[@]}" update >&2
            download
        fi
        touch "$downloads/complete"
    fi
    rm -rf "$folder.part"
    mkdir "$folder.part"
    tar -xf "$downloads"/*.orig.tar.?z -C "$folder.part" --strip-components=1 --no-same-owner
    mv "$folder.part" "$folder"
fi
echo "$folder"
