#!/usr/bin/env bash
# `langc targets` says what each target supports and whether it can be run, and each has a test.
. "$(dirname "$0")/../harness.sh"

tested=$(sed -n 's/^# For each: //p' "$ROOT"/tests/targets/*.sh | xargs -n 1 && printf '%s\n' x86_64-none-elf i686-none-elf)
same "$(langc targets | awk 'NR > 1 { print $1 }' | sort)" "$(sort <<<"$tested")"
has "$(env PATH= "$LANGC" targets | grep '^s390x')" "untested: needs qemu-s390x"
mkdir old
printf '#!/bin/sh\necho "qemu-loongarch64 version 7.2.0"\n' >old/qemu-loongarch64
chmod +x old/qemu-loongarch64
has "$(env PATH="$PWD/old" "$LANGC" targets | grep ^loongarch)" "untested: needs qemu-loongarch64 8 or later"
langc targets --json | python3 -c '
import json, sys
rows = {row["name"]: row for row in json.load(sys.stdin)}
assert "exceptions" in rows["s390x-linux-gnu"]["supports"] and "threads" not in rows["wasm32-wasip1"]["supports"]
assert rows["aarch64-linux-gnu"]["runs_here"] and not rows["aarch64-windows-gnu"]["runs_here"]
assert rows["x86_64-linux-gnu.2.17"]["libc"] == "glibc 2.17" and not rows["s390x-linux-gnu"]["installed"]'

write_hi
refused "langc sysroot install riscv64-linux-musl" langc -target riscv64gc-unknown-linux-musl hi.c
