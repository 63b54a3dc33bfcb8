#!/usr/bin/env bash
# --format bitcode: a module and a launcher, which runs it with the langc or lli that it finds.
. "$(dirname "$0")/../harness.sh"

cat >app.c <<'END'
#include <math.h>
#include <stdio.h>
int main(int count, char **words) {
    for (int i = 1; i < count; i++) printf("[%s]", words[i]);
    return (int)cbrt(count * count * count + 0.5) - 1;
}
END
app=(langc package --name app --version 1 --format bitcode)
linux=app-1-x86_64-linux-gnu musl=app-1-x86_64-linux-musl windows=app-1-x86_64-windows-gnu
"${app[@]}" "$GNU" "$MUSL" "$WIN" app.c -lm --test >/dev/null
mkdir "un packed" only-langc only-lli
tar -xf dist/$linux.tar.gz -C "un packed"
tar -xf dist/$musl.tar.gz -C "un packed"
unzip -q dist/$windows.zip -d "un packed"
ln -s "$LANGC" only-langc/langc
ln -s "$LLVM_BIN/lli" only-lli/lli
cd "un packed"
has "$(llvm-dis $windows/app.bc -o -)" 'triple = "x86_64-w64-windows-gnu"'
has "$(llvm-dis $linux/app.bc -o -)" 'triple = "x86_64-unknown-linux-gnu"'

keeps_arguments() {
    local said status=0
    said=$(PATH=$1 "$2" 'a b' '' -- --help) || status=$?
    same "$said $status" "[a b][][--][--help] 4"
}
ln -s "$PWD/$linux/app" ../link
keeps_arguments "$PWD/../only-langc" $linux/app
keeps_arguments "$PWD/../only-langc" $musl/app
keeps_arguments "$PWD/../only-lli" ../link
refused "install langc, or LLVM 22" env PATH=/nowhere $linux/app
cp -P ../only-lli/lli $linux/
keeps_arguments /nowhere $linux/app

# Debian has no lli for Windows, so a program that shows its arguments takes its place.
refused "install langc, or LLVM 22" langc run $windows/app.exe
langc "$WIN" ../app.c -o $windows/lli.exe
refused "un packed\\$windows\\app.bc][a \"b\"][]" langc run $windows/app.exe 'a "b"' ''
same "$(status_of langc run $windows/app.exe one two)" 3
cd ..

# Only a module with no triple is the same for all.
printf 'define i32 @main() {\n  ret i32 0\n}\n' | llvm-as -o any.bc
"${app[@]}" "$ARM" "$WIN" any.bc --test -o shared >/dev/null
unzip -p shared/*.zip '*/app.bc' | cmp - any.bc
tar -xOf shared/*.tar.gz --wildcards '*/app.bc' | cmp - any.bc
refused "was made for x86_64-unknown-linux-gnu" "${app[@]}" "$WIN" "un packed/$linux/app.bc"
refused "cannot take -lz" "${app[@]}" app.c -lz
refused "no launcher" "${app[@]}" "$BARE" app.c

# Lang needs no main of its own.
"${app[@]}" "$ROOT/examples/primes.lang" -o lang >/dev/null
tar -xf lang/*.tar.gz -C lang
said=$(PATH=$PWD/only-lli lang/$linux/app)
has "$said" "2 3 5 7 11"
