#!/usr/bin/env bash
# With a langc.lock, a team gets the same sysroot or a clear error, even when the mirror moves on.
. "$(dirname "$0")/../harness.sh"

. "$ROOT/tests/mirror.sh"
gnu=aarch64-linux-gnu
publish_demo 1
mkdir -p project/src
cd project
echo 'int demo(void); int main(void) { return demo(); }' >src/main.c
result() {
    (cd src && status_of langc run "$ARM" main.c -ldemo)
}
as_colleague() {
    export LANGC_HOME=$SANDBOX/$1/store LANGC_CACHE=$SANDBOX/$1/cache
}

as_colleague first
langc sysroot add $gnu libdemo-dev
[[ ! -e $SANDBOX/script-ran ]]
langc sysroot lock $gnu
same "$(result)" 1
langc sysroot export --locked -o ../locked.tar.zst

as_colleague second
refused "langc sysroot install $gnu" langc "$ARM" -c src/main.c
langc sysroot install
same "$(result)" 1

# The same version with other bytes, then a mirror that has dropped it.
publish_demo 1 9
as_colleague third
refused "does not have the SHA-256 that langc.lock pins" langc sysroot install
publish_demo 2
refused "langc sysroot export --locked" langc sysroot install
(cd .. && langc sysroot add $gnu libdemo-dev)
refused "is not the one that $PWD/langc.lock pins" langc "$ARM" src/main.c -ldemo
refused langc.lock langc pkg-config "$ARM" --list-all
refused langc.lock langc sysroot verify $gnu
langc sysroot import ../locked.tar.zst
same "$(result)" 1

# What is in the cache needs no mirror.
as_colleague second
langc sysroot remove $gnu
env PATH= "$LANGC" sysroot install
same "$(result)" 1

# A layer that the lock does not pin is not used; adding one in the project pins it.
make_library $gnu prefix five 5
(cd .. && langc sysroot add $gnu --from project/prefix --name five)
refused "does not pin these layers, so they were not searched: five" langc "$ARM" use_five.c -lfive
langc sysroot add $gnu --from prefix --name five
same "$(status_of langc run "$ARM" use_five.c -lfive)" 5
as_colleague first
refused "export --locked" langc sysroot install
langc sysroot remove $gnu five
langc sysroot add $gnu libdemo-dev
same "$(result)" 2

# Commands for several targets may change the lock at once.
others=(x86_64-linux-gnu x86_64-linux-musl aarch64-linux-musl x86_64-windows-gnu)
langc sysroot lock "${others[@]}"
rm -r prefix/lib
workers=()
for target in "${others[@]}"; do
    langc sysroot add "$target" --from prefix --name headers &
    workers+=($!)
done
for worker in "${workers[@]}"; do wait "$worker"; done
same "$(grep -c '"layer": "headers"' langc.lock)" 4

cp langc.lock clean
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' clean; } >langc.lock
same "$(result)" 2
sed 's/"format": 1/"format": 7/' clean >langc.lock
refused "langc.lock has format 7" langc "$ARM" -c src/main.c
sed '3i <<<<<<< HEAD' clean >langc.lock
refused "langc.lock:3" langc "$ARM" -c src/main.c
