#!/bin/sh
# Adds to picolibc what it needs under lld and QEMU: a linker script, and separate standard streams.
#
# Runs in an empty folder, with these set:
#   LANGC      the executable
#   TARGET     langc's name for the target
#   SYSROOT    the tree to install into, which has picolibc already
#   MULTILIBS  a line for each: its folder, then its flags
set -eu
here=$(dirname "$0")
cat "$here/picolibc.ld" >"$SYSROOT/usr/lib/picolibc.ld"
# Here, so that the object does not say where langc is installed.
cat "$here/semihost_streams.c" >streams.c

echo "$MULTILIBS" | while read -r folder flags; do
    # shellcheck disable=SC2086 # several flags
    "$LANGC" -target "$TARGET" --sysroot "$SYSROOT" $flags -Os -ffunction-sections -fdata-sections \
        -c streams.c -o "$SYSROOT/usr/lib/$folder/streams.o"
done
