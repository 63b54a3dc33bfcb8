#!/usr/bin/env bash
# A pack carries a sysroot and its layers to a machine with no apt. A cut or altered one is refused.
. "$(dirname "$0")/../harness.sh"

musl=x86_64-linux-musl
make_library $musl prefix five 5
langc sysroot add $musl --from prefix --name five
langc sysroot export $musl -o good.tar.zst >sums
sha256sum --check --quiet sums
langc sysroot export $musl -o again.tar.zst
cmp good.tar.zst again.tar.zst
langc "$MUSL" use_five.c -lfive -o expected

export LANGC_HOME=$SANDBOX/other
offline() {
    env PATH= "$LANGC" "$@"
}
rejected() {
    refused "$1" offline sysroot import "$2"
    has "$SAID" "$2"
    [[ ! -e $LANGC_HOME/sysroots && ! -e $LANGC_HOME/layers ]]
}
size=$(wc -c <good.tar.zst)
for length in 0 100 $((size / 2)) $((size - 1)); do
    head -c "$length" good.tar.zst >cut.tar.zst
    rejected cut.tar.zst cut.tar.zst
done
cp good.tar.zst flipped.tar.zst
printf 'xyz' | dd of=flipped.tar.zst bs=1 seek=$((size / 2)) conv=notrunc status=none
rejected flipped.tar.zst flipped.tar.zst

repack() {
    rm -rf tree
    mkdir tree
    tar -xf good.tar.zst -C tree
    (cd tree && "$@" && tar -cf ../changed.tar langc-pack.json langc-pack.sha256 -- */)
}
repack sed -i s/puts/putz/ sysroots/$musl/usr/include/stdio.h
rejected "has been altered" changed.tar
repack rm layers/$musl/five/usr/include/five.h
rejected "the layer 'five'" changed.tar
repack touch sysroots/$musl/usr/include/extra.h
rejected "has been altered" changed.tar
repack ln -s ../../../../layers/$musl/five/usr sysroots/$musl/usr/lib/out
rejected "leads outside" changed.tar
repack sed -i 's/"format": 1/"format": 2/' langc-pack.json
rejected "has format 2" changed.tar
repack sed -i 's/"layer": "five"/"layer": "..\/..\/five"/' langc-pack.json
rejected "is damaged" changed.tar
repack sed -i 's/"bytes": [0-9]*/"bytes": 9000000000/' langc-pack.json
rejected "more than 8 GiB" changed.tar
repack sed -i 's/"version": "1.2/"version": "9.9/' langc-pack.json
rejected "its index" changed.tar
repack cp -r layers more
rejected "files that it does not list" changed.tar
tar -cf plain.tar prefix
rejected "not a langc pack" plain.tar

offline sysroot import good.tar.zst
has "$(offline sysroot path $musl)" "$LANGC_HOME"
quiet offline "$MUSL" use_five.c -lfive -o imported
cmp expected imported

# verify names what changed, export refuses it, and importing again mends it.
root=$(langc sysroot path $musl)
echo >>"$root/usr/include/stdio.h"
rm "$root/usr/lib/crt1.o"
refused "usr/include/stdio.h has changed" langc sysroot verify
has "$SAID" "usr/lib/crt1.o is missing"
refused "not as it was installed" langc sysroot export $musl -o again.tar.zst
cmp good.tar.zst again.tar.zst
langc sysroot import good.tar.zst
langc sysroot verify $musl

make_library $musl prefix five 55
langc sysroot add $musl --from prefix --name five
refused "would replace the layer 'five'" langc sysroot import good.tar.zst
langc sysroot import --replace good.tar.zst
same "$(status_of langc run "$MUSL" use_five.c -lfive)" 5
refused "would replace use_five.c" langc sysroot export $musl -o use_five.c

echo 2 >"$LANGC_HOME/format"
refused "has format 2" langc "$MUSL" -c use_five.c
refused "has format 2" langc sysroot import good.tar.zst
