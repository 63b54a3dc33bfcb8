#!/usr/bin/env bash
# Without -target langc is cc, with the host's libraries; on a host that has none, its own stand in.
. "$(dirname "$0")/../harness.sh"

printf '#include <stdio.h>\n#include <zlib.h>\nint main(void) { printf("%%lx\\n", crc32(0, (void *)"a", 1)); }\n' >crc.c
prints e8b7be43 crc.c -lz
prints "caught 7" "$PROGRAMS/exceptions.cpp"

write_hi
mkdir nothing
unshare -rm bash -c 'mount --bind nothing /usr/include && langc -v hi.c -o hi' 2>said
has "$(<said)" "standing in"
same "$(./hi)" hi

cp -a "$(langc sysroot path aarch64-linux-gnu)" mine
echo '#define MINE 5' >mine/usr/include/mine.h
printf '#include <mine.h>\nint main(void) { return MINE; }\n' >mine.c
same "$(status_of langc run "$ARM" --sysroot mine mine.c)" 5
refused "not a folder" langc "$ARM" --sysroot nowhere mine.c
refused "Scrt1.o" langc "$ARM" --sysroot nothing -ffreestanding -x c /dev/null
