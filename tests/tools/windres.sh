#!/usr/bin/env bash
# Resource scripts compile as people save them, as inputs of langc and through windres.
. "$(dirname "$0")/common.bash"

# holds FILE TEXT: the file has the text in UTF-16, after its length as in a string table.
holds() {
    python3 -c 'import sys
text = sys.argv[2].encode("utf-16-le")
sys.exit((len(text) // 2).to_bytes(2, "little") + text not in open(sys.argv[1], "rb").read())' "$@" ||
        fail "$1 lacks the string '$2'"
}

save_utf16() {
    { printf '\xff\xfe' && sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16LE; } >"$1"
}

text='Größe © 東'
table="STRINGTABLE { 7, \"$text\" 8, L\"wide \"\"$text\"\" 😀\" }"
printf '#pragma code_page(65001)\n%s\n' "$table" >pragma.rc
echo "$table" >plain.rc
printf '\xef\xbb\xbf%s\r\n' "$table" >marked.rc
printf '#pragma code_page(1252)\n%s\n' "$table" | save_utf16 utf16.rc
quiet tool windres "$WIN" pragma.rc -O coff -o pragma.o
holds pragma.o "$text"
holds pragma.o "wide \"$text\" 😀"
for name in plain marked utf16; do
    quiet tool "$WIN" -c $name.rc
    cmp pragma.o $name.o
done
printf 'STRINGTABLE { 1, "caf\xe9 \\251" }\n' >western.rc
tool windres western.rc western.o
holds western.o 'café ©'
printf 'STRINGTABLE { 1, "\xe4\xe0" 2, L"\xed\xe5\xf2" }\n' >russian.rc
tool windres -c 1251 -l 419 russian.rc russian.o
holds russian.o да
holds russian.o нет
printf '%s\n' 'STRINGTABLE { 1, "\251 Example" }' | save_utf16 escape.rc
quiet tool windres escape.rc escape.o
holds escape.o '© Example'
printf '%s\n' 'STRINGTABLE { 1, "é \\251 \xc2\xa9" 2, "é \251" }' >escape.rc
same "$(tool windres escape.rc escape.o 2>&1 | grep -o 'escape in ".*"')" 'escape in "é \251"'
refused "not in code page 65001" tool windres -c 65001 western.rc bad.o

# As Visual Studio lays a project out, below a path that a shell would trip on.
project="my app's \$(files) é"
mkdir -p "$project/res" 'more headers'
echo '#define IDS_NAME 7' | save_utf16 "$project/resource.h"
echo '#define MAJOR 3' >'more headers/version.h'
echo '<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0"/>' >'more headers/app.manifest'
printf '\0\0\1\0\1\0\1\1\0\0\1\0\40\0\60\0\0\0\26\0\0\0\50\0\0\0\1\0\0\0\2\0\0\0\1\0\40\0' >"$project/res/app.ico"
head -c 32 /dev/zero >>"$project/res/app.ico"
printf '%s\n' 'STRINGTABLE { 9, "res\\app.ico" }' | save_utf16 "$project/res/app.rc2"
save_utf16 "$project/App.RC" <<'END'
#include <Windows.h>
#include "resource.h"
#include <version.h>
#include "res\\app.rc2"
1 ICON "res\\app.ico"
1 RT_MANIFEST "app.manifest"
STRINGTABLE { IDS_NAME, NAME }
VS_VERSION_INFO VERSIONINFO FILEVERSION MAJOR,0,0,0 {
    BLOCK "StringFileInfo" { BLOCK "040904b0" { VALUE "LegalCopyright", "© Example" } }
}
END
cat >app.c <<'END'
#include <stdio.h>
#include <windows.h>
int main(void) {
    char name[40], path[40];
    LoadStringA(NULL, 7, name, sizeof name);
    LoadStringA(NULL, 9, path, sizeof path);
    printf("%s %s %d%d%d\n", name, path, !!FindResourceA(NULL, "#1", RT_GROUP_ICON),
           !!FindResourceA(NULL, "#1", RT_MANIFEST), !!FindResourceA(NULL, "#1", RT_VERSION));
}
END
mkdir "$TMPDIR/a b"
TMPDIR="$TMPDIR/a b" quiet tool "$WIN" -O2 -flto -Wall -I 'more headers' -DNAME='"My App"' app.c "$project/App.RC" -o app.exe
rmdir "$TMPDIR/a b"
prints 'My App res\app.ico 111' app.exe

# CMake's form, Meson's, and a Makefile's.
flags=(-I 'more headers' '-DNAME="My App"')
tool windres -O coff "${flags[@]}" "$project/App.RC" cmake.res
has "$(tool inspect cmake.res)" "COFF object"
has "$(tool windres --version)" "GNU windres"
tool windres "${flags[@]}" "$project/App.RC" meson.o --preprocessor-arg=-MD --preprocessor-arg=-MQmeson.o --preprocessor-arg=-MFmeson.d
has "$(head -1 meson.d)" "meson.o:"
has "$(cat meson.d)" 'more\ headers/version.h'
tool windres --include-dir='more headers' '-DNAME=\"My App\"' -i "$project/App.RC" -o make.o
cmp cmake.res meson.o
cmp cmake.res make.o

tool windres "${flags[@]}" "$project/App.RC" app.res
tool "$WIN" app.c app.res -o again.exe
holds again.exe "My App"
tool windres app.res converted.o
cmp make.o converted.o
tool windres -o piped.o <plain.rc
cmp plain.o piped.o
echo 'STRINGTABLE { 1, "one" }' >ascii.rc
tool windres ascii.rc ours.res
x86_64-w64-mingw32-windres --preprocessor=cat ascii.rc theirs.res
cmp ours.res theirs.res
for format in pe-i386 pe-aarch64-little; do
    tool windres "$WIN" -F $format plain.rc other.o
    has "$(tool objdump -f other.o)" "file format $format"
done
printf '#if 0\n1 ICON "absent.ico"\n#endif\n' >empty.rc
quiet tool "$WIN" app.c empty.rc -o empty.exe
has "$(tool "$WIN" -E -x rc - <<<RC_INVOKED | tail -1)" 1

printf '\nSTRINGTABLE { 1, }\n' >syntax.rc
echo '1 ICON "absent.ico"' >icon.rc
before=$(cksum ./*.*)
refused "syntax.rc:2: syntax error" tool "$WIN" app.c syntax.rc -o app.exe
refused "absent.ico" tool windres icon.rc plain.o
refused "resource script for Windows" tool "$GNU" -c plain.rc
refused "no assembly" tool "$WIN" -S plain.rc
refused "runs no other program" tool windres --preprocessor=gcc plain.rc plain.o
refused "unknown output format 'rc'" tool windres app.res plain.rc
refused "not a .res file" tool windres -J res plain.rc plain.o
refused "would replace" tool windres -O coff plain.rc plain.rc
refused "needs a file to write" tool windres plain.rc
same "$(cksum ./*.*)" "$before"
