#!/usr/bin/env bash
# strip leaves programs that run and libraries that link, and loses nothing when it fails.
. "$(dirname "$0")/common.bash"

state() {
    tool inspect "$1" | sed -n 's/^\(symbols\|debug info\) *//p' | xargs
}

write_hi
write_symbols
has "$(tool strip -V)" "GNU strip"
langc "$GNU" -g hi.c -o hi
langc "$WIN" -g hi.c -o hi.exe
echo 'int answer(void) { return 42; }' >answer.c
compile_wasm -g answer.c -Wl,--no-entry,--export=answer -o answer.wasm
tool objcopy --only-keep-debug answer.wasm answer.debug
tool objcopy --strip-all --add-gnu-debuglink answer.debug answer.wasm linked.wasm
same "$(state answer.debug), $(state linked.wasm)" "no yes, no no"
has "$(tool objdump -s -j external_debug_info linked.wasm)" "0c616e73 7765722e 64656275 67 "
for file in hi hi.exe answer.wasm; do
    same "$(state $file)" "yes yes"
    quiet tool strip -S $file -o lighter
    same "$(state lighter)" "yes no"
    quiet tool strip --strip-unneeded $file -o lighter
    same "$(state lighter)" "no no"
    quiet tool strip $file
    same "$(state $file)" "no no"
done
same "$(./hi)" hi
prints hi hi.exe
same "$(node -p 'new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync("answer.wasm"))).exports.answer()')" 42

langc "$GNU" -g -c symbols.c
for flags in -x -g --strip-unneeded '-N local_text -g' '-w -K local* --strip-unneeded'; do
    read -ra words <<<"$flags"
    tool strip "${words[@]}" symbols.o -o ours.o
    strip "${words[@]}" symbols.o -o theirs.o
    same "$(nm ours.o)" "$(nm theirs.o)"
    same "$(state ours.o)" "$(state theirs.o)"
done

# Archives keep their index, and members that have nothing to strip.
langc "$GNU" -g -c hi.c
langc "$GNU" -flto -c answer.c
langc ar rc libhi.a hi.o answer.o
quiet tool strip --strip-debug libhi.a
langc "$GNU" libhi.a -o again
same "$(./again) $(state again) $(langc ar t libhi.a | xargs)" "hi yes no hi.o answer.o"
printf 'LIBRARY answer.dll\nEXPORTS\nanswer\n' >answer.def
langc dlltool -d answer.def -l libanswer.a
quiet tool strip -g libanswer.a
echo 'int answer(void); int main(void) { return answer(); }' | langc "$WIN" -x c - -x none libanswer.a -o user.exe

chmod 2751 again
touch -d 2001-02-03 again
ln -s again link
tool strip -p link
same "$(stat -c '%a %y' again | cut -c1-15) $(readlink link) $(state again)" "2751 2001-02-03 again no no"
tool strip again -o copy
same "$(stat -c %a copy)" 751

head -c 3000 again >short
before=$(cksum ./*)
refused "short" tool strip short
refused "hi.c is not an ELF" tool strip hi.c -o copy
refused "bitcode" tool strip answer.o
refused "would replace the source" tool strip again -o hi.c
refused "one input" tool strip again hi -o copy
refused "cannot read absent" tool strip absent
refused "unknown argument" tool strip --nonsense again
same "$(cksum ./*)" "$before"
