#!/usr/bin/env bash
# A DLL with a namesake in Windows is still bundled, and an included plug-in is found.
. "$(dirname "$0")/../harness.sh"

app=(langc package --name app --version 1 --test)
echo 'int zero(void) { return 0; }' >zero.c
echo 'int zero(void); int main(void) { return zero(); }' >main.c
quiet langc "$WIN" -shared zero.c -o log.dll
"${app[@]}" "$WIN" main.c log.dll
has "$(unzip -Z1 dist/app-1-x86_64-windows-gnu.zip)" /log.dll

printf '#include <dlfcn.h>\nint main(void) { return !dlopen("libplug.so", RTLD_NOW); }\n' >host.c
quiet langc "$GNU" -shared -fPIC zero.c -o libplug.so
"${app[@]}" "$GNU" host.c -ldl --include libplug.so=lib/
