#!/usr/bin/env bash
# In parallel, killed at any moment or out of disk, the store holds the old sysroot or the new one.
. "$(dirname "$0")/../harness.sh"

musl=x86_64-linux-musl
write_hi
langc "$MUSL" hi.c -o expected
langc sysroot export $musl -o old.tar.zst
# Another version of it: the same, with one more header.
cp -a "$(langc sysroot path $musl)" changed
touch changed/usr/include/newer.h
python3 - <<'E'
import hashlib, json
lines = open("changed/.langc/files.txt").readlines() + [f"usr/include/newer.h\tfile\t{hashlib.sha256().hexdigest()}\n"]
manifest = json.load(open("changed/.langc/manifest.json"))
manifest["sha256"] = hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()
json.dump(manifest, open("changed/.langc/manifest.json", "w"))
E
mkdir -p "$SANDBOX/maker/sysroots"
mv changed "$SANDBOX/maker/sysroots/$musl"
LANGC_HOME=$SANDBOX/maker langc sysroot export $musl -o new.tar.zst

workers=()
for i in 1 2 3 4 5 6 7 8; do
    langc sysroot import old.tar.zst >/dev/null &
    workers+=($!)
    langc "$MUSL" hi.c -o "linked$i" &
    workers+=($!)
done
for worker in "${workers[@]}"; do wait "$worker"; done
for program in linked?; do cmp expected "$program"; done

packs=(new.tar.zst old.tar.zst)
for step in $(seq 0 24); do
    langc sysroot import "${packs[step % 2]}" >/dev/null &
    sleep "$(printf '0.%03d' $((step * 12)))"
    kill -KILL $! 2>/dev/null || true
    wait $! 2>/dev/null || true
    has "$(langc sysroot path $musl)" "$LANGC_HOME"
    langc sysroot verify $musl >/dev/null
done
langc sysroot remove $musl
same "$(find "$LANGC_HOME/work" -mindepth 1 ! -name '*.lock')" ""

# Pinned, so that the install below finds its packages in the cache.
langc sysroot install s390x-linux-gnu
langc sysroot lock s390x-linux-gnu
mkdir small
# shellcheck disable=SC2016 # for the inner shell
unshare -rm bash -ec 'mount -t tmpfs -o size=40m none small
    export LANGC_HOME=$PWD/small
    langc sysroot import old.tar.zst
    if langc sysroot import new.tar.zst 2>said; then exit 1; fi
    if langc sysroot install s390x-linux-gnu 2>>said; then exit 1; fi
    langc sysroot verify x86_64-linux-musl
    [[ ! -e small/sysroots/x86_64-linux-musl/usr/include/newer.h && $(ls small/sysroots) == x86_64-linux-musl ]]
    [[ -z $(find small/work -mindepth 1 -type d) ]]'
same "$(grep -c "No space left" said) $(wc -l <said)" "2 2"
