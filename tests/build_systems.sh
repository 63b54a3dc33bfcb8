# shellcheck shell=bash
# The harness, with a PATH that has no compiler and no binutils: only langc and what build systems use.
. "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

FULL_PATH=$PATH
mkdir "$SANDBOX/path"

# allow PROGRAM...: puts Debian's programs of those names on PATH.
allow() {
    local name
    for name in "$@"; do
        [[ -x /usr/bin/$name ]] || fail "this test needs /usr/bin/$name"
    done
    ln -s "${@/#//usr/bin/}" "$SANDBOX/path"
}

allow awk basename bash cat chmod cmp cp cut date diff dirname echo env expr false file find grep head \
    id install ln ls make mkdir mktemp mv nproc od printf pwd readlink rm rmdir sed seq sh sleep sort tail \
    tee test touch tr true uname uniq wc xargs qemu-aarch64 wine
ln -s "$LANGC" "$SANDBOX/path"
export PATH=$SANDBOX/path
unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

# Changes to a copy of the upstream source of a Debian package.
enter_source() {
    cp -a "$(PATH=$FULL_PATH "$ROOT/scripts/fetch_source.sh" "$1" "$BUILD/sources")" "$SANDBOX/work/$1"
    cd "$SANDBOX/work/$1" || exit
}

# Runs a command that talks a lot. What it said is left in $SAID, and shown only if it fails.
step() {
    SAID=$("$@" 2>&1) || fail "$(tail -n 60 <<<"$SAID")"$'\n'"$* failed"
}

# built_for TARGET FILE: the file has that target's format and processor, and is static for musl.
built_for() {
    local headers
    headers=$("$LLVM_BIN/llvm-readobj" --program-headers "$2" | grep -E 'Format:|Type:')
    case $1 in
    x86_64-windows-*) has "$headers" COFF-x86-64 ;;
    aarch64-linux-gnu) has "$headers" elf64-littleaarch64 && has "$headers" PT_DYNAMIC ;;
    aarch64-linux-musl) has "$headers" elf64-littleaarch64 && lacks "$headers" PT_INTERP ;;
    *) fail "built_for does not know $1" ;;
    esac
}

# Copies langc to a folder, and makes that copy the one on PATH.
move_langc_to() {
    mkdir -p "$1/bin" "$1/lib/langc"
    cp "$LANGC" "$1/bin/langc"
    ln -s "$BUILD"/lib/langc/* "$1/lib/langc"
    rm "$1/lib/langc/tools"
    cp -a "$BUILD/lib/langc/tools" "$1/lib/langc"
    ln -sf "$1/bin/langc" "$SANDBOX/path/langc"
}
