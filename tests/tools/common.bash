# shellcheck shell=bash
# What the tests of the binutils stand-ins share.
# shellcheck source=tests/harness.sh
. "$(dirname "${BASH_SOURCE[0]}")/../harness.sh"
export LC_ALL=C

# langc with no other program in reach.
tool() {
    PATH=/nonexistent "$LANGC" "$@"
}

# agrees PREFIX TOOL ARGUMENTS...: langc's tool prints what the one with that prefix does.
agrees() {
    tool "${@:2}" >"$SANDBOX/ours"
    "$1$2" "${@:3}" >"$SANDBOX/theirs"
    [[ -s $SANDBOX/ours ]] || fail "nothing from ${*:2}"
    diff "$SANDBOX/ours" "$SANDBOX/theirs" || fail "differs from $1${*:2}"
}

# symbols.c has one of each kind.
write_symbols() {
    cat >symbols.c <<'END'
int data = 1, zeros[100];
const int constant = 2;
static int local_data = 3, local_zeros;
static const char local_text[] = "text";
__attribute__((weak)) int weak_data = 4;
__attribute__((weak)) int weak_function(void) { return 5; }
__attribute__((visibility("hidden"))) int hidden(void) { return 6; }
extern int absent_data;
int absent(const char *);
static int local(void) { return local_data++ + local_zeros++; }
int function(void) { return absent(local_text) + local() + absent_data; }
END
}

# For formats that need no sysroot to compile symbols.c.
compile_wasm() {
    mkdir -p "$SANDBOX/empty"
    langc -target wasm32-wasip1 --sysroot="$SANDBOX/empty" -nostdlib "$@"
}
