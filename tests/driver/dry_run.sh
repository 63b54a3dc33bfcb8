#!/usr/bin/env bash
# -### prints the plan and does nothing; -v prints it and does it.
. "$(dirname "$0")/../harness.sh"

write_hi
echo precious >keep
same "$(langc "$GNU" -### hi.c -o keep 2>plan)" ""
same "$(grep -c '"-cc1"' plan) $(grep -c '^ "ld.lld" "-o" "keep"' plan)" "1 1"
has "$(<plan)" "Scrt1.o"
for unasked in --gc-sections -fsanitize NDEBUG .langc-; do lacks "$(<plan)" "$unasked"; done
same "$(<keep)" precious
only_files hi.c keep plan

said=$(langc "$MUSL" -v hi.c -o hi 2>&1)
has "$said" " -cc1 "
has "$said" " ld.lld -o hi "
has "$said" "#include <...> search starts here:"
prints hi hi
has "$(langc -v 2>&1)" "this machine's own headers"
has "$(langc --version)" "clang version 22"
has "$(langc --help)" "usage: langc"
