#!/usr/bin/env bash
# Windows programs: names, subsystems, DLLs, letter case, and no DLL that Windows lacks.
. "$(dirname "$0")/../harness.sh"

write_hi
for spec in "app.exe -o app" "a.exe" "app.scr -o app.scr" "app -c -o app" "app.dll -shared -o app"; do
    read -ra words <<<"$spec"
    mkdir fresh
    (cd fresh && quiet langc "$WIN" ../hi.c "${words[@]:1}" && only_files "${words[0]}")
    rm -r fresh
done

cat >gui.c <<'E'
#include <WinSock2.h>
#include <Windows.h>
#include <Shlwapi.h>
#include <GL/GL.h>
int WINAPI wWinMain(HINSTANCE self, HINSTANCE previous, LPWSTR line, int show) {
    return htons(0) + PathIsRelativeW(line) + (GetStockObject(0) != 0) + (line[0] == 0x00F6);
}
E
refused -municode langc "$WIN" -mwindows gui.c -lWs2_32 -lShlwapi
quiet langc "$WIN" -mwindows -municode gui.c -lWs2_32 -lShlwapi -o gui.exe
has "$(llvm-readobj --file-headers gui.exe)" IMAGE_SUBSYSTEM_WINDOWS_GUI
same "$(LC_ALL=C.UTF-8 status_of langc run gui.exe ö)" 3
touch mine.h
echo '#include "Mine.h"' >case.c
refused "file not found" langc "$WIN" -c case.c
refused "it is for Windows" langc "$GNU" -mwindows hi.c

mkdir out
echo '__declspec(dllexport) int seven(void) { return 7; }' >seven.c
echo 'int seven(void); int main(void) { return seven(); }' >user.c
quiet langc "$WIN" -shared seven.c -o out/seven.dll -Wl,--out-implib,out/libSeven.dll.a
quiet langc "$WIN" user.c -Lout -lSeven -o out/user.exe
same "$(status_of langc run out/user.exe)" 7
quiet langc "$WIN" user.c out/seven.dll -o user.exe
refused seven.dll langc run user.exe

printf '#include <stdio.h>\nint main(void) { printf("%%zu %%lld %%.2Lf\\n", (size_t)12, -5000000000LL, 2.25L); }\n' >formats.c
prints "12 -5000000000 2.25" "$WIN" -Wall -Werror -fstack-protector-all formats.c

quiet langc "$WIN" -pthread "$PROGRAMS/threads.cpp" -o threads.exe
prints "once 1, future 42, destroyed 2, caught" threads.exe
same "$(llvm-readobj --coff-imports threads.exe | sed -n 's/^  Name: //p' | sort | xargs)" "KERNEL32.dll msvcrt.dll"
