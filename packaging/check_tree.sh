#!/usr/bin/env bash
# Checks that an installed tree is fit to ship.
#
# usage: check_tree.sh PREFIX
set -euo pipefail
export LC_ALL=C
floor=$(<"$(dirname "$0")/glibc-floor")
cd "$1"
status=0

fault() {
    echo "error: $*" >&2
    status=1
}

# is_beside PROGRAM LIBRARY: the library is shipped in the program's folder, and it looks there.
is_beside() {
    [[ -f ${1%/*}/$2 && $(readelf --dynamic "$1") == *"path: [\$ORIGIN]"* ]]
}

check_program() {
    local library newest
    for library in $(readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        case $library in
        libc.so.6 | libm.so.6 | ld-linux*.so.?) ;;
        *) is_beside "$1" "$library" || fault "$1 needs $library; link it statically, or bundle it by \$ORIGIN" ;;
        esac
    done
    newest=$({ echo "$floor" && readelf --version-info "$1" | sed -n 's/.*Name: GLIBC_\([0-9.]\+\) .*/\1/p'; } |
        sort -V | tail -n 1)
    [[ $newest == "$floor" ]] ||
        fault "$1 needs glibc $newest, and the release promises $floor; build it on Debian 12"
}

# What is in a sysroot is for its target, and langc does not need it to start.
while IFS= read -rd '' file; do
    if IFS= read -rn 4 -d '' magic <"$file" && [[ $magic == $'\x7fELF' && $file != *.o ]]; then
        check_program "$file"
    fi
done < <(find . -path ./lib/langc/sysroots -prune -o -type f -print0)

while IFS= read -rd '' link; do
    [[ $(readlink "$link") != /* && $(realpath -qe "$link") == "$(pwd -P)"/* ]] ||
        fault "$link does not lead to something in the installation"
done < <(find . -type l -print0)

# No other package has a file with this in its path.
while IFS= read -rd '' file; do
    fault "$file could clash with another package's file; put it in lib/langc"
done < <(find . ! -type d ! -path '*langc*' -print0)
exit "$status"
