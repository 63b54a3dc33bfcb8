#!/usr/bin/env bash
# --from adds a library that the user built, from a folder or an archive, and only a request removes it.
. "$(dirname "$0")/../harness.sh"

musl=aarch64-linux-musl
make_library $musl stage/opt/built five 5
langc -target $musl -shared "$SANDBOX/five.o" -Wl,-soname,libfive.so.1 -o stage/opt/built/lib/libfive.so.1
ln -s /opt/built/lib/libfive.so.1 stage/opt/built/lib/libfive.so
refused "langc sysroot add $musl --from" langc -target $musl -x c /dev/null -lfive
langc sysroot add $musl --from stage
refused "--name stage replaces it" langc sysroot add $musl --from stage
same "$(status_of langc run -target $musl use_five.c -lfive)" 5
quiet langc -target $musl -dynamic use_five.c -lfive -o dynamic
has "$(llvm-readelf -d dynamic)" libfive.so.1
rm -r stage
same "$(status_of langc run dynamic)" 5
flags=$(langc pkg-config -target $musl --cflags --libs five)
has "$flags" "-I$LANGC_HOME/layers/$musl/stage/"
lacks "$flags" /opt/built

make_library $musl "six größe-1.0" six 6
tar -czf six.tar.gz "six größe-1.0"
zip -qr SIX.ZIP "six größe-1.0"
for archive in six.tar.gz SIX.ZIP; do
    LC_ALL=C langc sysroot add $musl --from $archive --name six
    same "$(status_of langc run -target $musl use_six.c -lsix)" 6
done

refused "libsix.a was built for aarch64 (ELF), but the target is x86_64-linux-musl" langc sysroot add x86_64-linux-musl --from six.tar.gz
mkdir -p glibc/lib empty
echo 'int puts(const char *); int f(void) { return puts(""); }' | langc "$ARM" -shared -fPIC -x c - -o glibc/lib/libg.so
refused "libg.so needs glibc" langc sysroot add $musl --from glibc
refused "no include or lib folder" langc sysroot add $musl --from empty
refused "not an archive" langc sysroot add $musl --from use_six.c
refused "cannot read missing" langc sysroot add $musl --from missing
refused "cannot be called '../x'" langc sysroot add $musl --from six.tar.gz --name ../x
ln -sf /usr/lib/x86_64-linux-gnu/libz.so glibc/lib/libg.so
refused "link to something that is not in it: lib/libg.so" langc sysroot add $musl --from glibc

# Neither a linker script nor a loosely written .pc file leads to the host.
make_library $musl loose seven 7
sed -i 's|^prefix=.*|prefix = /opt/built/ \r|' loose/lib/pkgconfig/seven.pc
printf '/* a/b */ INPUT("/usr/lib/libquoted.a" ../../../../libup.a libseven.a)' >loose/lib/libscript.a
langc sysroot add $musl --from loose
lacks "$(langc pkg-config -target $musl --cflags --libs seven)" /opt/built
layer=$(langc sysroot path --layers $musl | grep /loose$)
same "$(<"$layer/usr/lib/libscript.a")" '/* a/b */ INPUT("libquoted.a" libup.a libseven.a)'

: >"$layer/.langc/manifest.json"
refused "langc sysroot remove" langc sysroot list
langc sysroot remove $musl loose

has "$(langc sysroot remove $musl)" "kept your own layer 'six'"
same "$(status_of langc run -target $musl use_six.c -lsix)" 6
refused "no added package or layer called 'seven'" langc sysroot remove $musl six seven
langc sysroot remove $musl six
refused "six.h" langc -target $musl use_six.c
langc sysroot remove $musl --all
refused "bundled with langc" langc sysroot remove $musl
