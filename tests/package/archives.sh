#!/usr/bin/env bash
# One command gives each target its archives, and the system's own tools agree with the manifest.
. "$(dirname "$0")/../harness.sh"

write_hi
mkdir -p docs/deep
echo read me >README
echo page >docs/deep/page.txt
ln -s deep/page.txt docs/index.txt
printf '#!/bin/sh\necho script\n' >setup.sh
chmod 755 README
chmod 600 setup.sh
app=(langc package --name app --version 1.2.3)
musl=app-1.2.3-x86_64-linux-musl windows=app-1.2.3-x86_64-windows-gnu arm=app-1.2.3-aarch64-linux-gnu

said=$("${app[@]}" "$MUSL" -target x86_64-pc-windows-gnu "$ARM" hi.c --test \
    --include README --include docs=share/doc --include setup.sh=tools/)
has "$said" "needs glibc 2.34; -target aarch64-linux-gnu.2.17 would lower that"
cd dist
only_files SHA256SUMS $arm.tar.gz $musl.tar.gz $windows.zip app-1.2.3.json
same "$(sha256sum --strict -c SHA256SUMS | grep -c OK)" 4
python3 - <<'END'
import hashlib, json, pathlib
release = json.load(open("app-1.2.3.json"))
assert (release["name"], release["version"]) == ("app", "1.2.3")
musl, windows, arm = release["targets"]
assert (musl["glibc"], musl["system_libraries"], musl["tested"]) == (None, [], True)
assert (windows["programs"], windows["system_libraries"]) == (["app.exe"], ["kernel32.dll", "msvcrt.dll"])
assert (arm["glibc"], arm["lower_floor"]) == ("2.34", "aarch64-linux-gnu.2.17")
for target in release["targets"]:
    (archive,) = target["archives"]
    data = pathlib.Path(archive["file"]).read_bytes()
    assert (archive["bytes"], archive["sha256"]) == (len(data), hashlib.sha256(data).hexdigest())
END
tar -xf $musl.tar.gz
tar -xf $arm.tar.gz
unzip -q $windows.zip
same "$($musl/app)" hi
prints hi $arm/app
prints hi $windows/app.exe
lacks "$(llvm-readelf -Sd $arm/app)" symtab
lacks "$(llvm-readelf -Sd $arm/app)" PATH
same "$(cd $musl && stat -c '%a %n' app README tools/setup.sh | xargs)" "755 app 644 README 755 tools/setup.sh"
same "$(readlink $musl/share/doc/index.txt)" deep/page.txt
same "$(stat -c %F $windows/share/doc/index.txt) $(cat $windows/share/doc/index.txt)" "regular file page"
cd ..

# The other formats hold the same tree.
"${app[@]}" "$MUSL" hi.c --format zip,tar.xz --format tar.zst -o all >/dev/null
mkdir zip xz zst
unzip -q all/$musl.zip -d zip
tar -xJf all/$musl.tar.xz -C xz
tar --zstd -xf all/$musl.tar.zst -C zst
diff -r zip xz
diff -r zip zst
cmp zip/$musl/app dist/$musl/app

# A program's mode comes from its role, and its bytes stay.
langc "$MUSL" hi.c -o app
chmod 644 app
langc package --name app --version 1 "$MUSL" --format zip --bin app --include README --test -o bits >/dev/null
listing=$(unzip -Z bits/*.zip)
has "$(grep '/app$' <<<"$listing")" "-rwxr-xr-x  2.0 unx"
has "$(grep '/README$' <<<"$listing")" "-rw-r--r--  2.0 unx"
unzip -q bits/*.zip -d bits
same "$(bits/app-1-x86_64-linux-musl/app)" hi
cmp app bits/*/app

# With no -target, each program says which it is for.
"${app[@]}" --bin app --bin dist/$windows/app.exe -o guessed >/dev/null
(cd guessed && only_files SHA256SUMS $musl.tar.gz $windows.zip app-1.2.3.json)

# Unpacked over the release, the debug information is where a debugger looks.
"${app[@]}" "$GNU" "$WIN" hi.c --debug -o debug >/dev/null
cd debug
for archive in *.tar.gz; do tar -xf "$archive"; done
for archive in *.zip; do unzip -q "$archive"; done
for program in */app */app.exe; do
    lacks "$(llvm-objdump -h "$program")" debug_info
    has "$(gdb -batch -nx -ex 'info line main' "$program" 2>&1)" 'hi.c" starts at address'
done
cd ..

# Names outside ASCII, whatever the locale.
mkdir 源 出力
cp hi.c 源/größe.c
for locale in C C.UTF-8; do
    (
        export LC_ALL=$locale LANGC_HOME=$PWD/кэш
        langc "$WIN" 源/größe.c -o 出力/größe.exe
        langc package --name größe --version 1 --bin 出力/größe.exe -o "出力/$locale" >/dev/null
    )
    zip=出力/$locale/größe-1-x86_64-windows-gnu.zip
    has "$(LC_ALL=C.UTF-8 unzip -l "$zip")" "/größe.exe"
    python3 -c 'import sys, zipfile; assert all(e.flag_bits & 0x800 for e in zipfile.ZipFile(sys.argv[1]).infolist())' "$zip"
done
diff -r 出力/C 出力/C.UTF-8
(cd 出力 && only_files C C.UTF-8 größe.exe)

use_installed wasm32-wasip1
"${app[@]}" -target wasm32-wasi hi.c --test -o wasi >/dev/null
tar -xf wasi/*.tar.gz -C wasi
prints hi wasi/*/app.wasm
has "$(ls wasi/*/licences)" wasi-libc.txt
