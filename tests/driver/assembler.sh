#!/usr/bin/env bash
# The assembler's own flags reach it, and its errors name the line.
. "$(dirname "$0")/../harness.sh"

mkdir parts
echo '.long FROM_FLAG' >parts/part.inc
printf '.data\n.include "part.inc"\n' >data.s
quiet langc "$GNU" -c data.s -Iparts -Wa,-defsym,FROM_FLAG=0x41424344 -Wa,--noexecstack
has "$(llvm-objdump -s -j .data data.o)" DCBA

echo 'crc32w w0, w0, w1' >crc.s
refused "crc.s:1:1: error" langc "$ARM" -c crc.s
quiet langc "$ARM" -c crc.s -march=armv8-a+crc
quiet langc "$ARM" -c crc.s -mcpu=cortex-a72
refused "--no-such" langc "$GNU" -c data.s -Wa,--no-such
refused "langc starts none" langc "$GNU" -c data.s -fno-integrated-as
