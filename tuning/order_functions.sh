#!/usr/bin/env bash
# Writes the functions that small builds run through, for the linker to place side by side.
#
# Scattered over LLVM's 80 MB of code, each costs a page fault, and those are a third of the time
# of a small build.
#
# usage: order_functions.sh LANGC TRACER OBJDUMP OUTPUT
set -euo pipefail
langc=$1 tracer=$2 objdump=$3 output=$4
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$objdump" -t "$langc" | awk '/ F \.text/ { print $1, $NF }' | LC_ALL=C sort >"$work/functions"

trace() {
    LANGC_HOME=$work "$tracer" "$langc" "$@" -o "$work/output" <"$work/functions" >>"$work/entered"
}

train() {
    local target flags
    for flags in -O0 -O2 -g; do
        for target in x86_64-linux-gnu x86_64-linux-musl x86_64-windows-gnu aarch64-linux-gnu; do
            trace -target "$target" "$flags" "$here/training.c" || return
        done
    done
    trace -target x86_64-linux-gnu -O2 -static "$here/training.cpp"
}

if ! train; then
    echo "warning: cannot trace programs here, so langc will start more slowly than it could" >&2
    : >"$work/entered"
fi
awk '!seen[$0]++' "$work/entered" >"$output"
