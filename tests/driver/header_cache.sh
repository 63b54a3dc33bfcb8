#!/usr/bin/env bash
# A program in one file is built on precompiled system headers, and nothing but its speed shows it.
. "$(dirname "$0")/../harness.sh"

entries() {
    find "$LANGC_IMPORT_CACHE" -type f | wc -l
}

printf '\xEF\xBB\xBF' >v.cpp
sed 's/$/\r/' >>v.cpp <<'END'
/* A comment
   of two lines. */
#include <cassert>
#  include <vector> // and another

#include <stdio.h>
#define NOT_FOR_HEADERS 2
int main() {
    std::vector<int> numbers(SIZE * NOT_FOR_HEADERS);
    assert(numbers.size() < 10);
    printf("%zu %d\n", numbers.size(), __LINE__);
}
END
quiet langc "$GNU" -DSIZE=1 v.cpp -o first
quiet langc "$GNU" -DSIZE=1 v.cpp -o second
cmp first second
prints "2 11" second
LANGC_IMPORT_CACHE=/dev/null/nowhere quiet langc "$GNU" -DSIZE=1 v.cpp -o second
cmp first second
prints "4 11" "$GNU" -DSIZE=2 v.cpp
same "$(entries)" 1
lacks "$(strace -f -e trace=openat langc "$GNU" -DSIZE=1 v.cpp 2>&1)" /concept_check.h
prints "20 11" "$GNU" -DSIZE=10 -DNDEBUG v.cpp
same "$(entries)" 2
for flag in '-D NDEBUG' '-DNDEBUG 1' '-D/**/NDEBUG'; do prints "20 11" "$GNU" -DSIZE=10 "$flag" v.cpp; done

printf '#include <vector>\n#include <stdio.h>\nint main() { printf("%%ld\\n", _POSIX_C_SOURCE); }\n' >posix.cpp
for flag in -U_POSIX_C_SOURCE -Wp,-U_POSIX_C_SOURCE; do prints 200809 "$GNU" $flag posix.cpp; done

# Its messages are those of an ordinary compile.
sed 's/numbers.size(), __LINE__/numbers.at("x"), 0/' v.cpp >bad.cpp
refused "bits/stl_vector.h" langc "$GNU" -DSIZE=1 bad.cpp
same "$SAID" "$(langc "$GNU" -DSIZE=1 -fno-header-cache bad.cpp 2>&1 || true)"

for entry in "$LANGC_IMPORT_CACHE"/*; do printf 'damage' | dd of="$entry" bs=1 seek=9000 conv=notrunc status=none; done
quiet langc "$GNU" -DSIZE=1 v.cpp -o second
cmp first second

# A header that appears, changes or goes is noticed, and so is a macro that the headers use.
mkdir include
printf '#define WIN32_LEAN_AND_MEAN\n#include <Windows.h>\n#ifndef ANSWER\n#define ANSWER MAX_PATH\n#endif\n' >w.c
printf 'int printf(const char *, ...);\nint main(void) { printf("%%d\\n", ANSWER); }\n' >>w.c
prints 260 "$WIN" -Iinclude w.c
for value in 1 2; do
    echo "#define ANSWER $value" >include/Windows.h
    prints $value "$WIN" -Iinclude w.c
done
rm include/Windows.h
prints 260 "$WIN" -Iinclude w.c
prints 0 "$WIN" -Iinclude '-DANSWER=OCR_NORMAL-32512' -DOEMRESOURCE w.c
