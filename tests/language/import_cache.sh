#!/usr/bin/env bash
# A second build reuses an import's units and code, gives the same bytes, and notices every change.
# For each: x86_64-linux-gnu x86_64-windows-gnu s390x-linux-gnu wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1

echo 'scale = 2;' >inner.lang
echo 'static inline int offset(void) { return 1; }' >offset.h
printf 'abc' >data.txt
{
    cat <<'END'
import "inner.lang";
import "offset.h";
struct Entry { name: *const char; size: long; action: *((int) ~> int); };
runs: &int := 0;
scaled: (n: int) ~> int { return n * scale + offset(); }
negated: (n: int) ~> int { return -n; }
private expand_runs: (use: v_syntax) ~> v_syntax { return v_code_integer(runs); }
comptime {
    runs += 1;
    entry: Entry = {v_read_file("data.txt"), (v_file_size("data.txt") : long), negated};
    v_add_constant("entry", Entry, &entry);
    v_add_type("Word", v_array_type(v_uint_type(24), 2));
}
comptime {
    runs += 10;
    v_add_intrinsic("count_runs", expand_runs);
}
END
    seq 300 | sed 's/.*/step&: (n: int) ~> int { if (n > 100) return n \/ &; return n + &; }/'
} >library.lang
cat >main.lang <<'END'
import "printf.void";
import "library.lang";
{ printf("%s %d %d %d %d\n", entry.name, entry.action((entry.size : int)), scaled(step7(3)), count_runs(), (sizeof(Word) : int)); }
END

# builds OUTPUT REUSED [FLAGS]: the program prints OUTPUT, has the bytes of a build with no cache, and
# reused that many units and objects of library.lang.
builds() {
    langc "$target" "${@:3}" -v main.lang -o cached.exe 2>said
    same "$(grep -c 'note: reused .*library.lang' said || true)" "$2"
    mkdir -p clean
    quiet langc "$target" "${@:3}" -fno-import-cache main.lang -o clean/cached.exe
    cmp cached.exe clean/cached.exe
    prints "$1" cached.exe
}
builds "abc -3 21 11 8" 0
builds "abc -3 21 11 8" 3
quiet langc "$target" -O1 main.lang -o cached.exe # -v is not part of the key
builds "abc -3 21 11 8" 3 -O1
builds "abc -3 21 11 8" 2 -O2 -g
builds "abc -3 21 11 8" 3 -O2 -g
sed -i '1a unused: (n: int) ~> int { return 1 / n; }' main.lang
builds "abc -3 21 11 8" 3 -O2 -g

printf 'wxyz' >data.txt
builds "wxyz -4 21 11 8" 0
echo 'scale = 3;' >inner.lang
builds "wxyz -4 31 11 8" 2
sed -i 's/return 1/return 2/' offset.h
builds "wxyz -4 32 11 8" 2

printf '#if __has_include("extra.h")\n#define N 5\n#else\n#define N 2\n#endif\n' >offset.h
echo 'static inline int offset(void) { return N; }' >>offset.h
touch extra.h
builds "wxyz -4 35 11 8" 2
rm extra.h
builds "wxyz -4 32 11 8" 2
echo 'static const char *const made = __DATE__;' >>offset.h
builds "wxyz -4 32 11 8" 2
builds "wxyz -4 32 11 8" 2
sed -i '$d' offset.h

quiet langc "$target" -MD -c main.lang
has "$(<main.d)" data.txt
prints "wxyz -4 32 11 8" "$target" main.o

for entry in "$LANGC_IMPORT_CACHE"/*; do
    if ((RANDOM % 2)); then truncate -s -1 "$entry"; else printf '\xFF' | dd of="$entry" bs=1 seek=66 conv=notrunc status=none; fi
done
builds "wxyz -4 32 11 8" 0
rm -r "$LANGC_IMPORT_CACHE"
for copy in 1 2 3 4; do
    mkdir $copy
    langc "$target" main.lang -o $copy/cached.exe &
done
wait
for copy in 1 2 3 4; do cmp $copy/cached.exe cached.exe; done
LANGC_IMPORT_CACHE=/dev/null/nowhere quiet langc "$target" main.lang -o cached.exe

# A unit that reaches outside the compiler runs every time.
cat >outside.lang <<'END'
getenv: (*const char) ~> *const char;
comptime { value = getenv("GREETING"); v_add_constant("greeting", *const char, &value); }
END
printf '%s\n' 'import "printf.void"; import "outside.lang"; { printf("%s\n", greeting); }' >greets.lang
GREETING=one prints one "$target" greets.lang
GREETING=two prints two "$target" greets.lang
