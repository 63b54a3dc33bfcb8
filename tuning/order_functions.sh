#!/usr/bin/env bash
# Writes the functions that small builds run through, for the linker to place side by side.
#
# Scattered over LLVM's 80 MB of code, each costs a page fault, and those are a third of the time
# of a small build.
#
# usage: order_functions.sh LANGC TRACER OBJDUMP OUTPUT
set -euo pipefail
langc=$1 tracer=$2 objdump=$3 output=$4
. "$(dirname "$0")/workloads.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LANGC_HOME=$work LANGC_IMPORT_CACHE=$work/cache

trace() {
    "$tracer" "$langc" "$@" <functions >>entered
}

list_functions "$objdump" "$langc" >functions
if ! small_builds trace; then
    echo "warning: cannot trace programs here, so langc will start more slowly than it could" >&2
    : >entered
fi
awk '!seen[$0]++' entered >"$output"
