#!/usr/bin/env bash
# A C library needs no hand-written declaration: Windows's own under wine, and SQLite on aarch64.
. "$(dirname "$0")/../harness.sh"

prints "ticks 1, window class 1, error 2, ALARM" "$WIN" "$ROOT/examples/windows.lang"
use_installed i686-windows-gnu
(use_extra_emulators && prints "ticks 1, window class 1, error 2, ALARM" -target i686-windows-gnu "$ROOT/examples/windows.lang")

export LANGC_HOME=$SANDBOX/home
refused "langc sysroot add" langc "$ARM" "$ROOT/examples/sqlite.lang" -lsqlite3
langc sysroot add aarch64-linux-gnu libsqlite3-dev
prints $'lang 3\ntisp 2' "$ARM" "$ROOT/examples/sqlite.lang" -lsqlite3

# -I and -D count, headers are in -MD, and the host's own stay out of a cross build.
mkdir include
printf '#if LEVEL > 1\n#define ANSWER 42\n#endif\n' >include/answer.h
printf '%s\n' 'import "answer.h"; import "stdio.h"; { printf("%d\n", ANSWER); }' >answer.lang
prints 42 -Iinclude -DLEVEL=2 answer.lang
refused "\`ANSWER\` is not defined" langc check -Iinclude answer.lang
quiet langc -Iinclude -DLEVEL=2 -MMD -MP -c answer.lang
same "$(tr -d '\\\n' <answer.d | xargs)" "answer.o: answer.lang include/answer.hinclude/answer.h:"
echo 'import "gmp.h";' >host.lang
quiet langc check host.lang
refused "'gmp.h' file not found" langc check "$MUSL" host.lang

echo 'int broken(;' >broken.h
echo 'import "broken.h";' >broken.lang
refused "broken.h:1:12: error" langc check broken.lang
