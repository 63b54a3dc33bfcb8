#!/usr/bin/env bash
# No output replaces a file that a resource script names.
. "$(dirname "$0")/../harness.sh"

write_hi
echo kept >data.bin
echo '1 RCDATA "data.bin"' >data.rc
refused "would replace" langc windres data.rc -o data.bin
refused "would replace" langc "$WIN" hi.c data.rc -o data.bin
same "$(<data.bin)" kept
