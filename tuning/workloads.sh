# shellcheck shell=bash
# What langc is trained on. None of it is timed by the benchmark. Each build is a call of the
# function named by $1, in a folder for their outputs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# list_functions OBJDUMP EXECUTABLE: what trace_functions reads.
list_functions() {
    "$1" -t "$2" | awk '/ F \.text/ { print $1, $NF }' | LC_ALL=C sort
}

small_builds() {
    local target flags
    for flags in -O0 -O2 -g; do
        for target in x86_64-linux-gnu x86_64-linux-musl x86_64-windows-gnu aarch64-linux-gnu; do
            "$1" -target "$target" "$flags" "$root/tuning/training.c" || return
        done
    done
    "$1" -target x86_64-linux-gnu "$root/tuning/training.lang" &&
        "$1" -target x86_64-linux-gnu -O2 -static "$root/tuning/training.cpp"
}

# large_builds FUNCTION BZIP2-SOURCE
large_builds() {
    local bzip2=("$2"/{blocksort,bzip2,bzlib,compress,crctable,decompress,huffman,randtable}.c -w)
    local own=(-D_GNU_SOURCE -I "$root" -c "$root"/compiler/{analysis,tisp,lang/syntax,lang/generics}/*.c)
    "$1" -target x86_64-linux-gnu -O2 "${bzip2[@]}"
    "$1" -target aarch64-linux-musl -O2 -g "${bzip2[@]}"
    "$1" -target aarch64-linux-gnu -O0 "${bzip2[@]}"
    "$1" -target x86_64-windows-gnu -O0 "${bzip2[@]}"
    "$1" -target x86_64-linux-gnu -O2 "${own[@]}"
    "$1" -target x86_64-linux-musl -O0 -g "${own[@]}"
    "$1" -target x86_64-windows-gnu -O2 "$root/tests/programs/threads.cpp"
    "$1" -target aarch64-linux-gnu -O0 "$root/tuning/training.cpp"
    "$1" -target x86_64-linux-gnu -O0 "$root/tests/language/programs/library_collections.lang"
}
