#!/usr/bin/env bash
# Spaces and accents anywhere: in the installation, TMPDIR, the sources and the output.
. "$(dirname "$0")/../harness.sh"

cmake --install "$BUILD" --prefix "$PWD/my tøols" >/dev/null
mkdir -p "my tmp" "inc dir" 源 "出力 dir"
echo '#define GREETING "hi"' >"inc dir/greeting.h"
printf '#include <stdio.h>\n#include "greeting.h"\nint main(void) { puts(GREETING); }\n' >"源/größe b.c"
for locale in C C.UTF-8; do
    for target in "$GNU" "$MUSL" "$ARM" "$WIN"; do
        LC_ALL=$locale TMPDIR="$PWD/my tmp" quiet "my tøols/bin/langc" "$target" -I"inc dir" "源/größe b.c" -o "出力 dir/größe b.exe"
        LC_ALL=$locale PATH="$PWD/my tøols/bin:$PATH" prints hi "出力 dir/größe b.exe"
    done
done
has "$("my tøols/bin/langc" sysroot path aarch64-linux-gnu)" "my tøols/lib/langc"
rmdir "my tmp"
same "$(ls "出力 dir")" "größe b.exe"

write_hi && mv hi.c ./-dash.c
quiet langc "$GNU" -o dash -- -dash.c
prints hi dash
