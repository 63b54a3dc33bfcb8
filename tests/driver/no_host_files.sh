#!/usr/bin/env bash
# A cross build starts no program, and reads no header or library of the host.
. "$(dirname "$0")/../harness.sh"

cat >both.cpp <<'E'
#include <cmath>
#include <iostream>
int main(int count, char **) { std::cout << std::cos(count) << '\n'; }
E
write_hi
echo 'nop' >empty.S
mkdir decoy
echo '#error from the host' | tee decoy/stdio.h decoy/cmath >decoy/libc.a

traced() {
    CPATH=$PWD/decoy C_INCLUDE_PATH=$PWD/decoy CPLUS_INCLUDE_PATH=$PWD/decoy LIBRARY_PATH=$PWD/decoy \
        strace -f -qq -o trace -e trace=%file -e status=successful "$LANGC" "$@" -o out.exe
    same "$(grep -c 'execve(' trace)" 1
    # Before the first readlink, it is the system's loader that is starting langc.
    local outside
    outside=$(sed -n '/proc\/self\/exe/,$p' trace | grep -v readlink | grep -o '"/[^"]*"' |
        grep -vF -e "\"$BUILD/" -e "\"$SANDBOX/tmp" -e "\"$PWD\"" |
        grep -vE '^"/(proc/|sys/|dev/|etc/[a-z_-]*(release|version)")' || true)
    same "$outside" ""
}
for target in "$GNU" "$ARM" "$WIN"; do
    traced "$target" both.cpp empty.S
    traced "$target" both.cpp -static -flto
done
traced "$MUSL" hi.c -lm
traced "$BARE" empty.S -e 0

# Even when a makefile names the host's folders.
echo '#include <archive.h>' >host.c
quiet langc -c host.c
refused "'archive.h' file not found" langc "$GNU" -I/usr/include -c host.c
has "$SAID" "/usr/include belongs to this machine"
for flag in -Wp,-I/usr/include -isystem/usr/include -iwithprefix/usr/include; do
    refused "'archive.h' file not found" langc "$GNU" "$flag" -c host.c
done
echo "-L/usr/lib/x86_64-linux-gnu -larchive" >for-linker
refused "unable to find library -larchive" langc "$GNU" hi.c -Wl,@for-linker
refused "libz.a belongs to this machine" langc "$GNU" hi.c /usr/lib/x86_64-linux-gnu/libz.a
refused "unable to find library -larchive" langc "$GNU" hi.c -L/usr/lib/x86_64-linux-gnu -larchive
