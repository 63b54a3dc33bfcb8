#!/usr/bin/env bash
# rustc brings its own start files and unwinder for musl. Neither Debian nor conda-forge has Rust's
# library for that target, so rustc links a program without one, taking those files from langc's musl.
. "$(dirname "$0")/../build_systems.sh"

allow rustc
target=aarch64-linux-musl
own=sysroot/lib/rustlib/aarch64-unknown-linux-musl/lib/self-contained
mkdir -p $own
eval "$(langc env $target)"
for file in crt1.o crti.o crtn.o crtbegin.o crtend.o libc.a libunwind.a; do
    cp "$($CC -print-file-name=$file)" $own
done
cat >main.rs <<'END'
#![feature(no_core)]
#![no_core]
#![no_main]
#[link(name = "unwind", kind = "static")]
#[link(name = "c", kind = "static")]
extern "C" {}
END
cat >main.c <<'END'
#include <stdio.h>
#include <unwind.h>
static _Unwind_Reason_Code count(struct _Unwind_Context *context, void *frames) {
    ++*(int *)frames;
    return _URC_NO_REASON;
}
int main(void) {
    int frames = 0;
    _Unwind_Backtrace(count, &frames);
    puts(frames ? "ok" : "no frames");
}
END
$CC -c main.c
# The builtins stand for the crate compiler_builtins.
RUSTC_BOOTSTRAP=1 step rustc --sysroot sysroot --target aarch64-unknown-linux-musl --print link-args -L $own \
    -C linker="$CC" -C link-arg=main.o -C link-arg="$($CC -print-libgcc-file-name)" main.rs
for word in -nostartfiles -nodefaultlibs self-contained/crt1.o; do has "$SAID" "$word"; done
built_for $target main
prints ok main
