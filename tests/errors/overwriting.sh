#!/usr/bin/env bash
# An object or program never replaces an input, or a source or header file.
. "$(dirname "$0")/../harness.sh"

write_hi
langc "$GNU" -c hi.c
llvm-ar rc libhi.a hi.o
for name in keep.c keep.h keep.CPP keep.s script.txt; do echo "/* precious */" >"$name"; done
ln hi.c same-file
ln -s hi.c link
echo hi.c >flags
echo @flags >outer
echo hi.o >objects
echo 'INPUT(hi.o)' >inputs.ld
before=$(cksum ./*)

for name in keep.c keep.h keep.CPP keep.s; do
    refused "would replace the source file $name" langc "$GNU" hi.c -o "$name"
    refused "would replace the source file $name" langc "$WIN" -c hi.c -o "$name"
done
for name in hi.c ./hi.c same-file link; do
    refused "would replace the input hi.c" langc "$GNU" hi.c -o "$name"
done
refused "input hi.c" langc "$GNU" -E hi.c -o hi.c
refused "input hi.c" langc "$GNU" -c -MD -MF hi.c hi.c -o other.o
refused "input hi.o" langc "$GNU" -r hi.o -o hi.o
refused "input ./libhi.a" langc "$GNU" -L. -lhi -o libhi.a
refused "input libhi.a" langc "$GNU" -Wl,--whole-archive,libhi.a -o libhi.a
refused "input script.txt" langc "$GNU" hi.o -T script.txt -o script.txt
refused "input script.txt" langc "$GNU" hi.c -include script.txt -o script.txt
refused "would replace the input" langc "$GNU" @flags -o flags
refused "source file keep.c" langc "$WIN" -shared hi.c -Wl,--out-implib,keep.c
refused "source file keep.h" langc "$GNU" hi.c -Wl,-Map=keep.h
for flag in -Wl,-okeep.c -MJkeep.c -ftime-trace=keep.c -Wl,--reproduce=keep.c -foptimization-record-file=keep.c; do
    refused keep.c langc "$GNU" hi.c "$flag"
done
refused "input hi.c" langc "$GNU" -c hi.c --serialize-diagnostics hi.c
refused "source file keep.c" langc "$WIN" hi.c -Wl,--pdb=keep.c
refused "source file keep.c" langc "$GNU" -S hi.c -o keep.c
refused "input hi.o" langc "$GNU" -Wl,@objects -o hi.o
refused "input hi.o" langc "$GNU" inputs.ld -o hi.o
refused "would replace the input" langc "$GNU" @outer -o flags
refused "two outputs" langc "$GNU" hi.c -o hi -Wl,-Map=./hi
refused "two outputs" langc "$GNU" -c -MD hi.c -o a.o -MF "$PWD/a.o"
same "$(cksum ./*)" "$before"

mkdir other
cp hi.c other
refused "two outputs would both be called hi.o" langc "$GNU" -c hi.c other/hi.c
refused "it is a folder" langc "$GNU" hi.c -o other
refused "cannot write in the folder nowhere" langc "$GNU" hi.c -o nowhere/hi

# Making a thing again is not overwriting.
for _ in 1 2; do
    quiet langc "$GNU" -S hi.c
    quiet langc "$GNU" -shared -fPIC hi.c -Wl,-soname,libx.so -o libx.so
    quiet langc "$WIN" -shared hi.c -Wl,--output-def,x.def -o x.dll
done
