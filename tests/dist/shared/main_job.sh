#!/usr/bin/env bash
# What any installation must do, with the `langc` on PATH, in the current folder. It needs nothing
# that a minimal Debian lacks.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
prefix=$(dirname "$(dirname "$(realpath "$(command -v langc)")")")

# has_bytes FILE OFFSET BYTES
has_bytes() {
    [[ $(od -An -tx1 -j "$2" -N 2 "$1") == " $3" ]]
}

printf '#include <stdio.h>\nint main(void) { puts("hi"); }\n' >hi.c
printf '#include <iostream>\nint main() { try { throw "hi"; } catch (const char *text) { std::cout << text << "\\n"; } }\n' >hi.cpp
for source in hi.c hi.cpp; do
    for target in "" --target=x86_64-linux-gnu --target=x86_64-linux-musl; do
        langc $target "$source" -o native
        [[ $(./native) == hi ]]
    done
    langc -target aarch64-linux-gnu "$source" -o "$source.arm64"
    has_bytes "$source.arm64" 18 "b7 00"
    langc -target x86_64-pc-windows-gnu "$source" -o "$source.exe"
    has_bytes "$source.exe" 0 "4d 5a"
done

[[ $(langc run "$prefix/share/doc/langc/examples/primes.lang") ]]
langc -target x86_64-none-elf --boot-image "$prefix/share/doc/langc/examples/screen.c" -o boot.img
has_bytes boot.img 510 "55 aa"
[[ $(langc pkg-config -target aarch64-linux-gnu --libs libxcrypt) == *-lcrypt* ]]
langc sysroot verify >/dev/null
