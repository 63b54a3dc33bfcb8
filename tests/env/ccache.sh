#!/usr/bin/env bash
# Under ccache a second compile is a hit, and never one made for another target.
. "$(dirname "$0")/../build_systems.sh"

allow ccache
export CCACHE_DIR=$SANDBOX/ccache CCACHE_CONFIGPATH=/dev/null CCACHE_TEMPDIR=$SANDBOX/ccache/tmp
count() {
    ccache --print-stats | awk -v name="$1" '$1 == name { print $2 }'
}
write_hi
for round in 1 2; do
    for target in aarch64-linux-gnu aarch64-linux-musl x86_64-windows-gnu; do
        eval "$(langc env $target)"
        quiet ccache "$CC" -Wall -Werror -O2 -MD -c hi.c -o hi.o
        has "$(<hi.d)" "sysroots/$target/"
        quiet ccache langc -target $target -O2 -c hi.c -o same.o
        cmp hi.o same.o
        $CC hi.o -o hi.exe
        built_for $target hi.exe
        rm hi.o hi.d same.o
    done
    same "$(count cache_miss) $(count direct_cache_hit)" "6 $((6 * (round - 1)))"
done
