#!/usr/bin/env bash
# What build systems ask is answered for the target, with paths that exist and are langc's.
. "$(dirname "$0")/../harness.sh"

same "$(langc "$WIN" -dumpmachine)" x86_64-w64-mingw32
for name in $(langc targets | awk 'NR > 1 { print $1 }'); do
    answer=$(langc -target "$name" -dumpmachine)
    same "$(langc -target "$answer" -print-target-triple)" "$(langc -target "$name" -print-target-triple)"
done
sysroot=$(langc sysroot path x86_64-w64-mingw32)
same "$(langc "$WIN" -print-file-name=libkernel32.a)" "$sysroot/usr/lib/libkernel32.a"
same "$(langc "$WIN" -print-file-name=nope.a)" nope.a
[[ -f $(langc "$MUSL" -print-libgcc-file-name) && -f $(langc -print-resource-dir)/include/stddef.h ]]
has "$(langc "$WIN" -print-search-dirs)" "libraries: =$sysroot/"
for target in "$GNU" "$WIN"; do
    has "$(langc "$target" -Wl,--version)" "compatible with GNU linkers"
done
same "$(langc "$WIN" -print-sysroot) $(langc "$ARM" -print-multiarch)" "$sysroot aarch64-linux-gnu"
refused "does not answer" langc -print-runtime-dir
only_files ""
