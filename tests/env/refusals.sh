#!/usr/bin/env bash
# What langc env cannot do is an error, with nothing printed for a shell to evaluate.
. "$(dirname "$0")/../build_systems.sh"

refused "there is no format 'bazel'" langc env aarch64-linux-gnu --format bazel
refused "x86_64-linux-musl" langc env x86_64-linux-msul
refused "langc sysroot install riscv64-linux-gnu" langc env riscv64-linux-gnu
refused "cgo builds for Linux and Windows" langc env x86_64-none-elf --format go
refused "too few arguments" langc env
refused "too few arguments" langc env --format cmake
same "$(langc env x86_64-none-elf --format go 2>/dev/null)" ""
same "$(status_of langc env aarch64-linux-gnu -- no-such-program 2>/dev/null)" 127

eval "$(langc env x86_64-windows-gnu)"
eval "$(langc env aarch64-linux-gnu)"
same "$CC ${WINDRES-none}" "aarch64-linux-gnu-cc none"
ln -s "$LANGC" sparc-sun-solaris-cc
refused "takes its target from that name" ./sparc-sun-solaris-cc --version
