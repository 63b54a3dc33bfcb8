#!/usr/bin/env bash
# A release appears whole or not at all, replaces only its own files, and takes names as text.
. "$(dirname "$0")/../harness.sh"

write_hi
app=(langc package --name app --version 1)
state() {
    find . -type f -exec sha256sum {} + | sort
}

echo mine >app
echo mine >manifest.json
"${app[@]}" "$MUSL" "$WIN" hi.c -o . >/dev/null
only_files SHA256SUMS app app-1-x86_64-linux-musl.tar.gz app-1-x86_64-windows-gnu.zip app-1.json hi.c manifest.json
same "$(cat app manifest.json | xargs)" "mine mine"

printf '#ifdef _WIN32\n#error not here\n#endif\nint main(void) { return 0; }\n' >half.c
echo 'int main(void) { return missing; }' >wrong.c
printf '#include <stdio.h>\nint main(int count, char **words) { puts("unwell"); return count < 2; }\n' >unwell.c
printf '#include <stdio.h>\n#include <unistd.h>\nint main(int count, char **words) { fclose(fopen(words[1], "w")); pause(); }\n' >waits.c
before=$(state)
refused "x86_64-windows-gnu failed, so nothing was written" "${app[@]}" "$MUSL" "$WIN" half.c -o .
has "$SAID" $'For x86_64-windows-gnu:\nhalf.c:2:2: error: not here'
refused "For x86_64-linux-musl, x86_64-windows-gnu:" "${app[@]}" "$MUSL" "$WIN" wrong.c -o new/deep
same "$(grep -c 'undeclared identifier' <<<"$SAID")" 1
refused $'unwell\nerror: app failed its test' "${app[@]}" "$MUSL" unwell.c --test -o .
[[ ! -e new ]]

"${app[@]}" "$MUSL" waits.c --test --test-argument "$SANDBOX/started" -o . &
eventually test -e "$SANDBOX/started"
kill $!
status=0
wait $! || status=$?
same $status 143
same "$(pgrep -cf "$SANDBOX/started" || true)" 0

for word in ../up a/b 'a\b' .hidden -flag $'two\nlines' c:d $'\xff'; do
    refused "cannot be part of a file's name" langc package --name "$word" --version 1 hi.c
    refused "cannot be part of a file's name" langc package --name app --version "$word" hi.c
done
has "$("${app[@]}" --help)" "usage: langc package"
refused "the release has no version" langc package --name app hi.c
refused "no program to package" "${app[@]}"
refused "did you mean '--format'" "${app[@]}" hi.c --fromat zip
refused "there is no format 'rar'" "${app[@]}" hi.c --format rar
refused "kind of output" "${app[@]}" -c hi.c
refused "hi.c is not a program" "${app[@]}" --bin hi.c
refused "suits none of the targets" "${app[@]}" "$ARM" --bin /bin/true
refused "outside the release" "${app[@]}" hi.c --include hi.c=../hi.c
refused "outside the release" "${app[@]}" hi.c --include hi.c=/etc/hi.c
refused "cannot read absent" "${app[@]}" hi.c --include absent
refused "holds the output folder" "${app[@]}" hi.c --include .
refused "would replace the input" "${app[@]}" hi.c --include SHA256SUMS -o .
refused "both need the name app" "${app[@]}" hi.c --include app
refused "both need the name A.TXT" "${app[@]}" "$WIN" hi.c --include hi.c=a.txt --include app=A.TXT
refused "the name of a Windows device" "${app[@]}" "$WIN" hi.c --include hi.c=aux.c
refused "not an ordinary file" "${app[@]}" hi.c --include /dev/null
same "$(state)" "$before"
[[ ! -e dist ]]

"${app[@]}" "$MUSL" unwell.c --test --test-argument --version -o . >/dev/null
sha256sum --quiet -c SHA256SUMS

# make would complain of a job slot that did not come back.
printf 'all:\n\t+langc package --name app --version 1 %s %s hi.c --format zip,tar.gz -o made\n' "$MUSL" "$ARM" >Makefile
quiet sh -c 'make -s -j2 >/dev/null'
(cd made && sha256sum --quiet -c SHA256SUMS)
