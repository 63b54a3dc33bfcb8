#!/usr/bin/env bash
# Collects the licences of what langc links or bundles, other than sysroots, which carry their own.
#
# usage: licences.sh OUTPUT-FOLDER PKGCONF-SOURCE FILE...
set -euo pipefail
export LC_ALL=C
output=$1 pkgconf=$2
shift 2

# Prints the file's line of packages.txt, and copies its licence.
collect() {
    local file package source version
    file=$(realpath "$1")
    # dpkg knows some of /usr/lib as /lib.
    package=$(dpkg-query --search "$file" "${file#/usr}" 2>/dev/null) || true
    if [[ ! $package ]]; then
        echo "warning: no Debian package has $file, so its licence is not collected" >&2
        printf '%s\t-\t-\n' "${1##*/}"
        return
    fi
    package=${package%%[:,]*}
    read -r source version < <(dpkg-query --show -f '${source:Package} ${source:Version}\n' "$package")
    cp "/usr/share/doc/$package/copyright" "$output/$source.txt"
    printf '%s\t%s\t%s\n' "${1##*/}" "$source" "$version"
}

rm -rf "$output"
mkdir -p "$output"
# Debian's copyright files, the sysroots' too, refer to these instead of quoting them.
cp -RL /usr/share/common-licenses "$output"
cp "$pkgconf/COPYING" "$output/pkgconf.txt"
{
    for file; do collect "$file"; done
    printf 'pkgconf\tpkgconf\t%s\n' "$(sed -n "s/^PACKAGE_VERSION='\(.*\)'$/\1/p" "$pkgconf/configure")"
} >"$output/unsorted"
{
    printf 'FILE\tDEBIAN SOURCE PACKAGE\tVERSION\n'
    sort -u "$output/unsorted"
} >"$output/packages.txt"
rm "$output/unsorted"
