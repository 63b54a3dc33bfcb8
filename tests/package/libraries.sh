#!/usr/bin/env bash
# A release brings the shared libraries that the system lacks, and the licences of what is in it.
. "$(dirname "$0")/../harness.sh"

app=(langc package --name app --version 1)
# components FOLDER: the names in its CycloneDX list, each with what it gave.
components() {
    python3 - "$1" <<'END'
import json, pathlib, sys
top = pathlib.Path(sys.argv[1])
document = json.loads((top / "sbom.cdx.json").read_text())
assert (document["bomFormat"], document["metadata"]["component"]["name"]) == ("CycloneDX", "app")
for component in document["components"]:
    values = [p["value"] for p in component["properties"] if p["name"] != "langc:licence-file"]
    print(component["name"], *values, component.get("purl", ""))
    for p in component["properties"]:
        assert p["name"] != "langc:licence-file" or (top / p["value"]).stat().st_size
END
}

# The program needs outer, and only outer needs inner.
echo 'int inner(void) { return 40; }' >inner.c
echo 'int inner(void); int outer(void) { return inner() + 2; }' >outer.c
printf '#include <stdio.h>\nint outer(void);\nint main(void) { printf("%%d\\n", outer()); }\n' >main.c
for target in x86_64-linux-gnu aarch64-linux-musl; do
    mkdir $target
    langc -target $target -shared -fPIC inner.c -o $target/libinner.so -Wl,-soname,libinner.so
    langc -target $target -shared -fPIC outer.c -o $target/libouter.so -L$target -linner -Wl,-soname,libouter.so
    has "$("${app[@]}" -target $target main.c -L$target -louter --test)" "bundles libinner.so, libouter.so"
    tar -xf dist/app-1-$target.tar.gz
    prints 42 app-1-$target/app
done
mkdir -p windows/{bin,lib}
langc "$WIN" -shared inner.c -o windows/bin/Inner.dll -Wl,--out-implib,windows/lib/libinner.dll.a
langc "$WIN" -shared outer.c -o windows/bin/outer.dll -Lwindows/lib -linner -Wl,--out-implib,windows/lib/libouter.dll.a
mv windows/bin/{Inner.dll,INNER.DLL}
"${app[@]}" "$WIN" main.c -Lwindows/lib -louter --test >/dev/null
unzip -q dist/*.zip
prints 42 app-1-x86_64-windows-gnu/app.exe
(cd app-1-x86_64-windows-gnu && only_files Inner.dll app.exe licences outer.dll sbom.cdx.json)

# A program that is built already must look beside itself.
own=(-Lx86_64-linux-gnu -louter)
langc "$GNU" main.c "${own[@]}" -o blind
refused "blind needs libouter.so, but would not look for it" "${app[@]}" --bin blind -Lx86_64-linux-gnu
# shellcheck disable=SC2016 # for the loader
origin='-Wl,-rpath,$ORIGIN/libs'
langc "$GNU" main.c "${own[@]}" "$origin" -o short-sighted
refused "libs/libouter.so needs libinner.so, but would not" "${app[@]}" --bin short-sighted -Lx86_64-linux-gnu
langc "$GNU" main.c "${own[@]}" "$origin" -Wl,--disable-new-dtags -o sighted
"${app[@]}" --bin sighted -Lx86_64-linux-gnu --test >/dev/null
refused "sighted needs libouter.so, which is neither" "${app[@]}" --bin sighted

rm windows/bin/INNER.DLL x86_64-linux-gnu/libinner.so
refused "outer.dll needs Inner.dll, which is neither" "${app[@]}" "$WIN" main.c -Lwindows/lib -louter
refused "lib/libouter.so needs libinner.so, which is neither" "${app[@]}" main.c "${own[@]}"
"${app[@]}" main.c "${own[@]}" --system-library 'libinner.*' >/dev/null
has "$(cat dist/app-1.json)" '"libinner.so"'

# The test does not see added libraries, and only code that was linked is listed.
make_library x86_64-linux-musl five five 5
make_library x86_64-linux-musl unused unused 0
mkdir -p five/share/doc/five
echo "the terms of five" >five/share/doc/five/copyright
langc sysroot add x86_64-linux-musl --from five
langc sysroot add x86_64-linux-musl --from unused
"${app[@]}" "$MUSL" use_five.c -lfive -lunused >/dev/null
tar -xf dist/app-1-x86_64-linux-musl.tar.gz
same "$(components app-1-x86_64-linux-musl | cut -d ' ' -f 1 | xargs)" "five libclang-rt-22-dev musl"
same "$(cat app-1-x86_64-linux-musl/licences/five.txt)" "the terms of five"
has "$("${app[@]}" "$MUSL" use_unused.c -lunused 2>&1)" "unused has no licence file"

printf '#include <stdio.h>\n#include <zlib.h>\nint main(void) { printf("%%lx\\n", crc32(0, (void *)"a", 1)); }\n' >crc.c
langc sysroot add aarch64-linux-gnu zlib1g-dev
langc sysroot add x86_64-windows-gnu libz-mingw-w64-dev
"${app[@]}" "$ARM" "$WIN" crc.c -lz --test -o zlib >/dev/null
tar -xf zlib/*.tar.gz -C zlib
unzip -q zlib/*.zip -d zlib
has "$(components zlib/app-1-aarch64-linux-gnu)" "zlib1g lib/libz.so.1 pkg:deb/debian/zlib1g@1:1.2.13"
has "$(components zlib/app-1-x86_64-windows-gnu)" "libz-mingw-w64 zlib1.dll pkg:deb"
has "$(components zlib/app-1-x86_64-windows-gnu)" "mingw-w64-x86-64-dev crt2.o"
has "$(cat zlib/app-1-aarch64-linux-gnu/licences/zlib1g.txt)" "Mark Adler"
has "$(cat zlib/app-1-aarch64-linux-gnu/licences/common/LGPL-2.1)" "LESSER GENERAL PUBLIC LICENSE"
LANGC_HOME=$PWD/empty prints e8b7be43 zlib/app-1-aarch64-linux-gnu/app
"${app[@]}" "$WIN" crc.c -lz -static -o static >/dev/null
unzip -q static/*.zip -d static
has "$(components static/*/)" "libz-mingw-w64-dev libz.a"
refused "libz.so.1: cannot open shared object" "${app[@]}" "$ARM" crc.c -lz --system-library libz.so.1 --test
