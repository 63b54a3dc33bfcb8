#!/usr/bin/env bash
# Every usual spelling works, a typing mistake gets a suggestion, and other systems a plain refusal.
. "$(dirname "$0")/../harness.sh"

write_hi
same_program() {
    local spelling
    quiet langc -target "$1" hi.c -o first.exe
    for spelling in "${@:2}"; do
        quiet langc "--target=$spelling" hi.c -o other.exe
        cmp first.exe other.exe
    done
}
same_program aarch64-linux-gnu aarch64-unknown-linux-gnu arm64-linux-gnu aarch64-none-linux-gnu aarch64-linux
same_program x86_64-windows-gnu x86_64-pc-windows-gnu x86_64-w64-mingw32 x86_64-pc-win32-gnu X86_64-Windows-GNU
same_program x86_64-linux-musl x86_64-unknown-linux-musl x86_64-alpine-linux-musl amd64-buildroot-linux-musl

refused "did you mean x86_64-linux-musl?" langc -target x86_64-linux-msul hi.c
refused "did you mean aarch64-linux-gnu?" langc -target arch64-unkown-linux-gnu hi.c
refused "langc targets" langc -target sparc64-linux-gnu hi.c
for spelling in arm64-apple-darwin x86_64-macos x86_64-pc-windows-msvc aarch64-linux-android21 x86_64-unknown-freebsd14; do
    refused "$spelling is not supported" langc -target "$spelling" hi.c
done
refused "the flags ask for code for aarch64_be" langc "$ARM" -mbig-endian -c hi.c
only_files first.exe hi.c other.exe
