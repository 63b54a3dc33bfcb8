#!/usr/bin/env bash
# What cannot be run is explained.
. "$(dirname "$0")/../harness.sh"

write_hi
langc "$ARM" hi.c -o arm
langc "$WIN" hi.c
refused "install the package qemu-user" env PATH= "$LANGC" run arm
refused "install the package wine" env PATH= "$LANGC" run a.exe
refused "built for aarch64 (ELF), which is not x86_64-windows-gnu" langc run "$WIN" arm
refused "cannot read missing" langc run missing
refused "no input files" langc run
refused "takes no -o" langc run hi.c -o hi
chmod -x arm
refused "chmod +x" langc run arm
