#!/usr/bin/env bash
# What `cmake --install` gives is fit to ship, and works with the checkout and the build out of sight.
. "$(dirname "$0")/../harness.sh"

cmake --install "$BUILD" --prefix first >/dev/null
mv first "my tools"
prefix="$PWD/my tools"
quiet "$ROOT/packaging/check_tree.sh" "$prefix"

cp "$ROOT/tests/dist/shared/main_job.sh" .
# shellcheck disable=SC2016 # the inner shell expands these
PATH=$prefix/bin:/usr/bin:/bin quiet unshare --map-root-user --mount bash -ec \
    'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; ./main_job.sh' - "$BUILD" "$ROOT"

licences=$prefix/share/doc/langc/licences
while read -r library; do
    source=$(awk -v file="$library" '$1 == file { print $2 }' "$licences/packages.txt")
    [[ -s $licences/$source.txt ]] || fail "there is no licence for $library"
done < <(ninja -C "$BUILD" -t commands -s langc | grep -oP ' /usr/lib/[^ /]+/\Klib\w+\.a' | sort -u)
has "$(cat "$licences/gmp.txt")" "GNU Lesser General Public"
has "$(cat "$licences/common-licenses/LGPL-3")" "GNU LESSER GENERAL PUBLIC"
has "$(cat "$licences/llvm-toolchain-22.txt")" "LLVM"

# The check itself finds each kind of fault.
mkdir -p bad/lib/langc
echo 'int seven(void) { return 7; }' >seven.c
echo 'int seven(void); int main(void) { return seven(); }' >calls.c
echo 'GLIBC_2.99 { *; };' >future.map
langc -shared seven.c -o libseven.so
langc calls.c -L. -lseven -o bad/lib/langc/tool
langc -shared seven.c -Wl,--version-script=future.map,-soname,libm.so.6 -o future.so
langc calls.c future.so -o bad/lib/langc/new
ln -s /bin/sh bad/lib/langc/outside
touch bad/lib/ld.lld
refused "tool needs libseven.so" "$ROOT/packaging/check_tree.sh" bad
has "$SAID" "new needs glibc 2.99"
has "$SAID" "outside does not lead"
has "$SAID" "ld.lld could clash"

cp libseven.so bad/lib/langc
refused "tool needs libseven.so" "$ROOT/packaging/check_tree.sh" bad
langc calls.c -L. -lseven -Wl,-rpath,\$ORIGIN -o bad/lib/langc/tool
rm bad/lib/ld.lld bad/lib/langc/{new,outside}
quiet "$ROOT/packaging/check_tree.sh" bad
