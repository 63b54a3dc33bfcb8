#!/usr/bin/env bash
# A pack from a URL needs its SHA-256, and shows a progress bar on a terminal.
. "$(dirname "$0")/../harness.sh"

mkdir site
read -r hash _ < <(langc sysroot export x86_64-none-elf -o site/pack.tar.zst)
serve site

refused "--sha256" langc sysroot import "$URL/pack.tar.zst"
refused "64 hexadecimal" langc sysroot import "$URL/pack.tar.zst" --sha256 abc
refused "has the SHA-256 $hash" langc sysroot import "$URL/pack.tar.zst" --sha256 "$(printf '%064d' 0)"
refused "404" langc sysroot import "$URL/absent.tar.zst" --sha256 "$hash"
[[ ! -e $LANGC_HOME/sysroots ]]
same "$(langc sysroot import "$URL/pack.tar.zst" --sha256 "${hash^^}" 2>&1)" "imported the sysroot for x86_64-none-elf"
has "$(TERM=xterm script -qec "langc sysroot import $URL/pack.tar.zst --sha256 $hash" /dev/null)" "] downloading $URL"
same "$(find "$LANGC_HOME/work" -mindepth 1 ! -name '*.lock')" ""
