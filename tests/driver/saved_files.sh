#!/usr/bin/env bash
# Inputs as people save them give the same object as clean ones, or a message that names the cause.
. "$(dirname "$0")/../harness.sh"

mkdir clean
write_hi && mv hi.c clean/a.c
printf '.data\nword: .long 2 # two\n' >clean/b.s
printf '#define V 2\n.data\nword: .long V\n' >clean/c.S
printf '; a comment\nsource_filename = "d"\ndefine i32 @f() {\n  ret i32 4\n}\n' >clean/d.ll
printf -- '-c\n"a.c"\n-o\ne.o\n' >clean/flags
mkdir saved
for file in clean/*; do { printf '\xEF\xBB\xBF' && sed 's/$/\r/' "$file"; } >"saved/${file#*/}"; done
for folder in clean saved; do
    (cd "$folder" && quiet langc "$GNU" -c a.c b.s c.S d.ll && quiet langc "$GNU" @flags)
done
for name in a b c d e; do cmp "clean/$name.o" "saved/$name.o"; done

for file in a.c b.s d.ll; do
    iconv -f UTF-8 -t UTF-16 "clean/$file" >"$file"
    refused UTF-16 langc "$GNU" -c "$file"
done
printf '\xEF\xBB\xBFENTRY(main)\n' >marked.ld
refused "byte order mark" langc "$GNU" clean/a.o -T marked.ld

cp clean/a.c LOUD.CPP
cp clean/d.ll LOUD.LL
prints hi "$GNU" LOUD.CPP LOUD.LL
