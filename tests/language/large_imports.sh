#!/usr/bin/env bash
# A large import is compiled apart, and the program behaves as if it were not.
# For each: x86_64-linux-gnu x86_64-windows-gnu wasm32-wasip1
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1
seq 300 | sed 's/.*/step&: (n: int) ~> int { if (n > 100) return n \/ &; return n + &; }/' >bulk

# gives OUTPUT HEADER LIBRARY EXPRESSION. The header is imported twice, and has no guard.
gives() {
    echo "$2" >shared.h
    { echo "import \"shared.h\"; $3" && cat bulk; } >library.lang
    printf '%s\n' 'import "printf.void"; import "library.lang"; import "shared.h";' \
        '{ printf("%d\n",' "($4 : int)); }" >main.lang
    for level in -O0 -O2; do prints "$1" "$target" $level main.lang; done
}

for header in 'static int n; static int count(void) { return ++n; }' \
    'static int count(void) { static int n; return ++n; }' \
    'static int *const n = (int[]){0}; static inline int count(void) { return ++*n; }' \
    'int n; __attribute__((used)) static int count(void) { return ++n; }' \
    'int n = -1; __attribute__((constructor)) static int count(void) { return ++n; }'; do
    gives 3 "$header" 'first: () ~> int { return count(); }' 'first() + count()'
done

compares() {
    echo "address: () ~> *const void { return ($1 : *const void); }"
    echo "@noinline is_same: (p: *const void) ~> bool { return p == ($1 : *const void); }"
}
gives 1 'static inline int f(void) { return 1; }' "$(compares '&f')" 'is_same((&f : *const void))'
gives 1 'static const int table[] = {1, 2};' "$(compares '&table[0]')" 'is_same((&table[0] : *const void))'
gives 1 '' 'nested: () ~> *void { f: () ~> int { return 1; } return (&f : *void); }
    @noinline again: () ~> *void { return nested(); }' 'nested() == again()'

# A private function has one address in a program, and its import is still worth keeping.
gives 1 '' "private f: () ~> int { return 1; } $(compares '&f')" 'is_same(address())'
has "$(langc "$target" -O2 -v main.lang 2>&1)" "reused the code of library.lang"
langc "$target" -c library.lang -o library.o
langc "$target" -O2 -c main.lang -o main.o
prints 1 "$target" library.o main.o

gives 0 '' 'stdout: &*void; fflush: (*void) ~> int; flush: () ~> int { return fflush(stdout); }' 'flush()'
has "$(langc "$target" -O2 -v main.lang 2>&1)" "reused the code of library.lang"

gives 1 '' '@section("list") private a: &int := 1; @section("list") b: &int := 2;
    is_in_order: () ~> bool { return &a < &b; }' 'is_in_order()'

gives 109 'static inline int initial(void) { return *__BASE_FILE__; }' 'letter: () ~> int { return initial(); }' 'letter()'
cp main.lang other.lang
prints 111 "$target" other.lang
