#!/usr/bin/env bash
# zlib on Windows, as a DLL that `langc run` finds and as a static library.
. "$(dirname "$0")/../harness.sh"

cat >which.c <<'E'
#include <stdio.h>
#include <windows.h>
#include <zlib.h>
int main(void) {
    printf("%lx %d\n", crc32(0, (void *)"a", 1), strcmp(zlibVersion(), ZLIB_VERSION));
}
E
write_hi
refused "langc sysroot add x86_64-windows-gnu libz-mingw-w64-dev" langc "$WIN" hi.c -lz
langc sysroot add x86_64-windows-gnu libz-mingw-w64-dev
read -ra flags < <(langc pkg-config "$WIN" --cflags --libs zlib)
quiet langc "$WIN" which.c "${flags[@]}" -o dynamic.exe
has "$(llvm-readobj --coff-imports dynamic.exe)" zlib1.dll
prints "e8b7be43 0" dynamic.exe
prints "e8b7be43 0" "$WIN" which.c -lz

# wine has a zlib1.dll too, and that is not the one that gets loaded.
mkdir -p fake/{bin,lib}
echo 'const char *zlibVersion(void) { return "ours"; }' | langc "$WIN" -shared -x c - -o fake/bin/zlib1.dll -Wl,--out-implib,fake/lib/libfake.dll.a
printf '#include <stdio.h>\nconst char *zlibVersion(void);\nint main(void) { puts(zlibVersion()); }\n' >version.c
quiet langc "$WIN" version.c -Lfake/lib -lfake -o fake/bin/version.exe
prints ours fake/bin/version.exe
langc sysroot add x86_64-windows-gnu --from fake
prints ours "$WIN" version.c -lfake
mv fake/bin/version.exe .
prints ours version.exe

quiet langc "$WIN" -static which.c -lz -o static.exe
lacks "$(llvm-readobj --coff-imports static.exe)" zlib1.dll
prints "e8b7be43 0" static.exe
