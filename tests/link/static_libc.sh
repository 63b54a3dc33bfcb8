#!/usr/bin/env bash
# What cannot work in a static program is said at link time.
. "$(dirname "$0")/../harness.sh"

cat >host.c <<'E'
#include <dlfcn.h>
#include <stdio.h>
int main(void) {
    void *plug = dlopen("./libplug.so", RTLD_NOW);
    printf("%d\n", plug ? ((int (*)(void))dlsym(plug, "seven"))() : -1);
}
E
echo 'int seven(void) { return 7; }' >plug.c
for cpu in x86_64 aarch64; do
    musl=--target=$cpu-linux-musl
    quiet langc "$musl" -shared -fPIC plug.c -o libplug.so
    refused "-dynamic" langc "$musl" host.c -s -o host
    has "$SAID" "-static"
    refused "-dynamic" langc "$musl" host.c -Wl,--why-extract=why -o host
    [[ ! -e host ]]
    prints -1 "$musl" -static host.c
    prints 7 "$musl" -dynamic host.c
    # A shared library among the inputs makes the program dynamic.
    prints 7 "$musl" host.c ./libplug.so
    quiet langc "$musl" host.c -L. -lplug -o linked
    same "$(llvm-readelf -d linked | sed -n 's/.*NEEDED.*\[\(.*\)]/\1/p' | xargs)" "libplug.so libc.so"
done

printf '#include <pwd.h>\nint main(void) { return !getpwnam("root"); }\n' >user.c
said=$(langc "$ARM" -static user.c -o user 2>&1)
has "$said" "Using 'getpwnam' in statically linked applications"
has "$said" "-target aarch64-linux-musl"
quiet langc "$ARM" user.c -o user
