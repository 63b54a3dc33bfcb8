#!/usr/bin/env bash
# Unpacks the upstream source of a Debian package, without Debian's patches, and prints its folder.
#
# usage: fetch_source.sh PACKAGE PARENT-FOLDER
set -euo pipefail
. "$(dirname "$0")/debian.sh"
package=$1 folder=$2/$1
downloads=$cache/sources/$package

mkdir -p "$2" "$downloads"
exec {lock}>"$downloads.lock"
flock "$lock"
if [[ ! -d $folder ]]; then
    if [[ ! -e $downloads/complete ]]; then
        private_apt_open deb-src trixie amd64
        (cd "$downloads" && rm -f ./* && "${apt[@]}" source --download-only "$package" >&2 && touch complete)
    fi
    rm -rf "$folder.part"
    mkdir "$folder.part"
    tar -xf "$downloads"/*.orig.tar.?z -C "$folder.part" --strip-components=1 --no-same-owner
    mv "$folder.part" "$folder"
fi
echo "$folder"
