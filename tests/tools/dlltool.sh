#!/usr/bin/env bash
# dlltool makes an import library that links, and refuses what it cannot do.
. "$(dirname "$0")/../harness.sh"

printf 'LIBRARY answer.dll\nEXPORTS\nanswer\n' >answer.def
echo 'int answer(void); int main(void) { return answer(); }' >main.c

langc dlltool -d answer.def -l libanswer.a
same "$(langc dlltool -I libanswer.a)" answer.dll
langc -target x86_64-windows-gnu main.c -L. -lanswer -o main.exe
grep -q answer.dll main.exe

langc dlltool -m i386:x86-64 -k --as=as --as-flags=--64 --input-def answer.def --output-lib again.a
cmp libanswer.a again.a

langc dlltool -m arm64 -d answer.def -D other.dll -l arm.a
same "$(langc dlltool --identify arm.a)" other.dll

echo 'NONSENSE here' >bad.def
listing=$(ls -A)
refused "bad.def" langc dlltool -d bad.def -l new.a
refused "cannot read absent.def" langc dlltool -d absent.def -l new.a
refused "unknown machine" langc dlltool -m vax -d answer.def -l new.a
refused "--output-delaylib" langc dlltool -d answer.def -l new.a --output-delaylib delay.a
refused "(-l)" langc dlltool -d answer.def
refused "would replace" langc dlltool -d answer.def -l answer.def
same "$(ls -A)" "$listing"

langc dlltool --target=aarch64-w64-mingw32 -d answer.def -D other.dll -l by_target.a
cmp arm.a by_target.a
langc dlltool --target=i686-w64-mingw32 -m i386:x86-64 -d answer.def -l by_flag.a
cmp libanswer.a by_flag.a
has "$(langc dlltool "$WIN" --help)" --identify-strict
refused "is for Windows" langc dlltool "$ARM" -d answer.def -l new.a

# A .def file is also an input of a link.
echo 'int answer(void) { return 42; } int secret(void) { return 0; }' >answer.c
langc "$WIN" -shared answer.c answer.def -o answer.dll
same "$(llvm-readobj --coff-exports answer.dll | sed -n 's/ *Name: //p')" answer
same "$(status_of langc run main.exe)" 42
