#!/usr/bin/env bash
# Lays out langc's code by a profile of the training builds.
#
# usage: bolt.sh LANGC-WITH-RELOCATIONS TRACER LLVM-FOLDER SOURCES-FOLDER OUTPUT
set -euo pipefail
langc=$1 tracer=$2 llvm=$3 sources=$4 output=$5
. "$(dirname "$0")/workloads.sh"
bzip2_source=$("$root/scripts/fetch_source.sh" bzip2 "$sources")
work=$(mktemp -d)
counting=$langc-counting # beside it, to find the same lib/langc
trap 'rm -rf "$work" "$counting" "$output.part"' EXIT
cd "$work"
export LANGC_HOME=$work LANGC_IMPORT_CACHE=$work/cache

bolt() {
    "$llvm/bin/llvm-bolt" "$langc" "$@" >bolt.log 2>&1 || { tail bolt.log >&2 && false; }
}

train() {
    rm -rf cache
    small_builds "$1"
    large_builds "$1" "$bzip2_source"
}

trace() {
    "$tracer" "$langc" "$@" <functions >>entered
}

# langc and its jobs end by _exit, so a watching process writes the profile. The pipe waits for it.
count() {
    "$counting" "$@" | cat
    mv profile "$((++profiles)).fdata"
}

# Counting in every function would take over 20 GB, so a trace picks those that run. BOLT numbers
# the local functions that have one name.
echo "Tracing"
list_functions "$llvm/bin/llvm-objdump" "$langc" >functions
train trace
awk '!seen[$0]++' entered >order
awk '{ print; for (i = 1; i <= 3; i++) print $0 "/" i }' order >chosen

echo "Counting"
bolt -o "$counting" --instrument --funcs-file-no-regex=chosen --instrumentation-file="$work/profile" \
    --instrumentation-sleep-time=1000 --instrumentation-no-counters-clear --instrumentation-wait-forks \
    --runtime-instrumentation-lib="$llvm/lib/libbolt_rt_instr.a"
profiles=0
train count
"$llvm/bin/merge-fdata" ./*.fdata >merged 2>/dev/null

# In the order of the trace, which keeps what small builds use on few pages.
echo "Laying out"
bolt -o "$output.part" --data=merged --reorder-blocks=ext-tsp --reorder-functions=user --function-order=order \
    --split-functions --split-all-cold --split-eh
mv "$output.part" "$output"
