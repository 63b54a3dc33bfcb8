#!/usr/bin/env bash
# Packs what `cmake --install` gives into BUILD/dist, as an archive and as a Debian package.
# The same installation gives the same bytes.
#
# usage: dist.sh BUILD
set -euo pipefail
export LC_ALL=C TZ=UTC
unset XZ_OPT XZ_DEFAULTS TAR_OPTIONS GZIP DESTDIR
umask 022
packaging=$(cd "$(dirname "$0")" && pwd)
root=${packaging%/*} build=$(cd "$1" && pwd)
largest=150000000

fail() {
    echo "error: $*" >&2
    exit 1
}

# pack NAMES...: an archive of them on standard output, with nothing in it of this machine or moment.
pack() {
    tar --create --format=gnu --sort=name --mtime="@$SOURCE_DATE_EPOCH" --owner=0 --group=0 \
        --numeric-owner --mode=u=rwX,go=rX "$@"
}

# The LGPL asks that a user can link langc again with their own build of a library.
add_source() {
    git -C "$root" ls-files -z --cached --others --exclude-standard | sort -z |
        pack -C "$root" --transform "s,^,langc-$version/,S" --null --files-from=- |
        gzip -9n >"$1/share/doc/langc/source.tar.gz"
}

# Blocks of a fixed size, and "+" for the threaded format even on one core.
write_archive() {
    pack -C "$work" "$name" | xz -3 --threads="+$(nproc)" --block-size=96MiB >"$work/$name.tar.xz"
}

# Takes the tree, and moves a few files to where Debian looks for them.
write_debian_package() {
    local package=$work/package architecture size
    architecture=$(dpkg --print-architecture)
    mkdir -p "$package/DEBIAN"
    mv "$work/$name" "$package/usr"
    cd "$package"
    mv usr/share/zsh/{site-functions,vendor-completions}
    cp usr/share/doc/langc/{LICENSE,copyright}
    gzip -9n usr/share/man/man1/langc.1
    find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums
    # Counted from the sizes, because du's answer depends on the file system.
    size=$(find usr -printf '%y %s\n' | awk '{ total += $1 == "f" ? int(($2 + 1023) / 1024) : 1 } END { print total }')
    sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@SIZE@/$size/" \
        -e "s/@GLIBC@/$(<"$packaging/glibc-floor")/" "$packaging/debian/control" >DEBIAN/control
    chmod -R u=rwX,go=rX,a-s .
    find . -exec touch --no-dereference --date="@$SOURCE_DATE_EPOCH" {} +
    dpkg-deb --root-owner-group -Zzstd -z12 --build . "$work/langc_${version}_$architecture.deb" >/dev/null
}

git -C "$root" rev-parse --git-dir >/dev/null 2>&1 ||
    fail "a release carries the source that git knows, so it is made from a git checkout"
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct)}
export SOURCE_DATE_EPOCH
work=$(mktemp -d "$build/dist.XXXXXX")
trap 'rm -rf "$work"' EXIT

cmake --install "$build" --prefix "$work/tree" >/dev/null
"$packaging/check_tree.sh" "$work/tree"
version=$("$work/tree/bin/langc" --version | sed -n '1s/.*(langc \([^,]*\),.*/\1/p')
name=langc-$version-$("$work/tree/bin/langc" -dumpmachine)
add_source "$work/tree"
mv "$work/tree" "$work/$name"

echo "Writing the archive"
write_archive
echo "Writing the Debian package"
write_debian_package
cd "$work"
files=(*.tar.xz *.deb)
for file in "${files[@]}"; do
    (($(stat -c %s "$file") < largest)) || fail "$file is over $((largest / 1000000)) MB"
done
sha256sum "${files[@]}" >SHA256SUMS
mkdir -p "$build/dist"
mv "${files[@]}" SHA256SUMS "$build/dist"
du --si --apparent-size "${files[@]/#/$build/dist/}"
