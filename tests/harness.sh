# shellcheck shell=bash
# Sourced by every test script. The test runs in an empty folder with an empty store, stops at the
# first command that fails, and fails if langc leaves a temporary file behind.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
LLVM_BIN=${LLVM_BIN:-/usr/lib/llvm-22/bin}
export PROGRAMS=$ROOT/tests/programs
export LANGC=$BUILD/bin/langc
export GNU=--target=x86_64-linux-gnu MUSL=--target=x86_64-linux-musl
export ARM=--target=aarch64-linux-gnu WIN=--target=x86_64-windows-gnu BARE=--target=x86_64-none-elf

SANDBOX=$(mktemp -d)
mkdir "$SANDBOX"/{work,tmp}
export PATH=$BUILD/bin:$LLVM_BIN:$PATH TMPDIR=$SANDBOX/tmp LANGC_HOME=$SANDBOX/home
export LANGC_IMPORT_CACHE=$SANDBOX/imports
unset MAKEFLAGS SOURCE_DATE_EPOCH LANGC_JOBS WINEPREFIX WINEDEBUG
cd "$SANDBOX/work"

finish() {
    local status=$? left
    # shellcheck disable=SC2046 # one word for each process
    kill $(jobs -p) 2>/dev/null || true
    left=$(find "$SANDBOX" -name '.langc-????????????????' -o -path "$SANDBOX/tmp/*")
    if [[ $left && $status == 0 ]]; then
        echo "left behind: $left"
        status=1
    fi
    chmod -R u+rwX "$SANDBOX"
    rm -rf "$SANDBOX"
    exit "$status"
}
trap finish EXIT
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR

fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

same() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

has() {
    [[ $1 == *"$2"* ]] || fail "'$2' is not in: $1"
}

lacks() {
    [[ $1 && $1 != *"$2"* ]] || fail "expected something without '$2', got: $1"
}

# refused TEXT COMMAND...: the command fails without crashing, and says TEXT. All that it said is left in $SAID.
refused() {
    local status=0
    SAID=$("${@:2}" 2>&1) || status=$?
    ((status > 0 && status < 128)) || fail "status $status from ${*:2}: $SAID"
    has "$SAID" "$1"
}

# The command succeeds and says nothing.
quiet() {
    local said
    said=$("$@" 2>&1) || fail "$* failed: $said"
    same "$said" ""
}

# prints TEXT ARGUMENTS...: `langc run ARGUMENTS` succeeds and prints TEXT.
prints() {
    local said
    said=$(langc run "${@:2}" | tr -d '\r') || fail "langc run ${*:2} failed: $said"
    same "$said" "$1"
}

status_of() {
    local status=0
    "$@" >&2 || status=$?
    echo "$status"
}

# The current folder holds exactly these names.
only_files() {
    same "$(find . -mindepth 1 -maxdepth 1 -printf '%P\n' | LC_ALL=C sort | xargs)" "$*"
}

# Waits up to 20 seconds for a command to succeed.
eventually() {
    local tries
    for ((tries = 0; tries < 2000; tries++)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.01
    done
    fail "never happened: $*"
}

write_hi() {
    printf '#include <stdio.h>\nint main(void) { puts("hi"); return 0; }\n' >hi.c
}

# Switches to a store that all tests of this build share, and sees that the target is in it.
use_installed() {
    export LANGC_HOME=$BUILD/test-store
    langc sysroot path "$1" >/dev/null 2>&1 || langc sysroot install "$1"
}

# Puts first on PATH the emulators that Debian 12 lacks.
use_extra_emulators() {
    local folder=${LANGC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/langc}/emulators
    "$ROOT/scripts/emulators.sh" "$folder"
    export PATH=$folder/bin:$PATH
}

# make_library TARGET PREFIX NAME VALUE: installs a library whose function NAME returns VALUE.
make_library() {
    mkdir -p "$2/include" "$2/lib/pkgconfig"
    echo "int $3(void);" >"$2/include/$3.h"
    echo "int $3(void) { return $4; }" | langc -target "$1" -fPIC -x c -c - -o "$SANDBOX/$3.o"
    rm -f "$2/lib/lib$3.a"
    langc ar rc "$2/lib/lib$3.a" "$SANDBOX/$3.o"
    # shellcheck disable=SC2016 # pkg-config expands these
    printf '%s\n' prefix=/opt/built 'libdir=/opt/built/lib' "Name: $3" "Description: a test" "Version: $4" \
        "Cflags: -I\${prefix}/include -I\${prefix}/include/$3" 'Libs: -L${libdir} -l'"$3" >"$2/lib/pkgconfig/$3.pc"
    printf '#include <%s.h>\nint main(void) { return %s(); }\n' "$3" "$3" >"use_$3.c"
}

# Serves a folder over HTTP on loopback until the test ends, and sets URL.
serve() {
    python3 -u -m http.server --bind 127.0.0.1 --directory "$1" 0 >"$SANDBOX/server" 2>/dev/null &
    eventually grep -q port "$SANDBOX/server"
    export URL no_proxy=127.0.0.1
    URL=http://127.0.0.1:$(sed -n 's/.* port \([0-9]*\).*/\1/p' "$SANDBOX/server")
}
