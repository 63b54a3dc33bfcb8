#!/usr/bin/env bash
# A flag that a link cannot honour is an error, never dropped.
. "$(dirname "$0")/../harness.sh"

write_hi
refused "-fuse-ld=gold is not available" langc "$GNU" -fuse-ld=gold hi.c
refused "-rtlib=compiler-rt is not available" langc "$GNU" --rtlib=compiler-rt hi.c
refused "has no libc++" langc c++ "$GNU" -stdlib=libc++ hi.c
refused "'-specs=nano.specs' is not supported" langc "$GNU" -specs=nano.specs hi.c
refused "--no-such-flag" langc "$GNU" -Wl,--no-such-flag hi.c
refused "-o other" langc "$GNU" -Wl,-o,other hi.c
langc "$GNU" -c hi.c
for flag in -fsanitize=thread -fsanitize=memory -fsanitize=leak -fopenmp -fxray-instrument; do
    refused "needs a runtime library" langc "$GNU" "$flag" hi.o
done
refused "unsupported option" langc "$ARM" -mavx2 hi.c
has "$(langc "$GNU" -dynamiclib hi.o -o /dev/null 2>&1)" "unused"
has "$(langc "$GNU" -c hi.c -lm 2>&1)" "unused"
only_files hi.c hi.o
prints hi "$GNU" -fsanitize=undefined -fsanitize-trap=undefined -fuse-ld=lld hi.c
quiet langc "$GNU" -Werror -O2 -g -std=c11 -Wall -DX -I. -fPIC -pthread -pipe -march=x86-64 hi.o
