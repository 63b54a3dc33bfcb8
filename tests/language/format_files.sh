#!/usr/bin/env bash
# What `langc fmt` does to files, and that no failure loses one.
. "$(dirname "$0")/../harness.sh"

messy() {
    local path
    for path; do echo 'x=1;' >"$path"; done
}
tidy='x = 1;'

messy a.lang b.lang
echo "$tidy" >c.lang
refused "a.lang" langc fmt --check a.lang c.lang b.lang
same "$SAID" $'a.lang\nb.lang'
same "$(status_of langc fmt --check a.lang)" 1
same "$(<a.lang)" 'x=1;'
refused "<stdin>" langc fmt --check <a.lang
quiet langc fmt --check - <c.lang

# A formatted file is not touched; another is replaced whole, with its mode.
touch -d 2001-01-01 c.lang
chmod 751 a.lang
before=$(stat -c '%i %Y' c.lang)
exec 3<a.lang
quiet langc fmt a.lang c.lang
same "$(stat -c '%i %Y' c.lang)" "$before"
same "$(stat -c %a a.lang) $(<a.lang)" "751 $tidy"
same "$(cat <&3)" 'x=1;'

ln -s b.lang link.lang
quiet langc fmt link.lang
same "$(readlink link.lang) $(<b.lang)" "b.lang $tidy"

# One bad file does not stop the others.
messy a.lang b.lang c.lang notes.txt
echo 'y=;' >bad.lang
printf 'x="\xFF";' >bytes.lang
chmod 444 b.lang
mkfifo pipe.lang
refused "bad.lang:1:3: error: expected an expression" \
    langc fmt a.lang bad.lang bytes.lang b.lang absent.lang notes.txt pipe.lang c.lang
for text in "not UTF-8" "b.lang is read-only" "cannot read absent.lang" "notes.txt is not a .lang" \
    "pipe.lang is not a regular file"; do
    has "$SAID" "$text"
done
same "$(cat a.lang bad.lang b.lang notes.txt c.lang | xargs)" "$tidy y=; x=1; x=1; $tidy"
same "$(langc fmt <bad.lang 2>/dev/null || echo failed)" failed
refused "nothing closes" langc fmt -x tisp <<<'(a'
refused "there are lang, void and tisp" langc fmt -x c notes.txt
refused "usage: langc fmt" langc fmt --width=80 a.lang
quiet langc fmt -x lang notes.txt
same "$(<notes.txt)" "$tidy"
only_files a.lang b.lang bad.lang bytes.lang c.lang link.lang notes.txt pipe.lang

mkdir -p tree/inner
messy tree/a.lang tree/inner/b.LANG tree/c.c outside.lang
echo '( a )' >tree/inner/d.tp
ln -s ../outside.lang tree/link.lang
refused "tree/a.lang" langc fmt --check tree
same "$SAID" $'tree/a.lang\ntree/inner/b.LANG\ntree/inner/d.tp'
quiet langc fmt tree
same "$(cat tree/{a.lang,inner/b.LANG,inner/d.tp,c.c} outside.lang | xargs)" "$tidy $tidy (a) x=1; x=1;"

# The disk has room for the file, but not for its replacement.
mkdir small
seq -f 'x=%g;' 7000 >large.lang
# shellcheck disable=SC2016 # the inner shell expands it
refused "No space left" unshare -rm bash -c 'mount -t tmpfs -o size=64k none small && cp large.lang small &&
    langc fmt small/large.lang; status=$?; cmp large.lang small/large.lang && ls -A small >left; exit $status'
same "$(<left)" large.lang
refused "cannot write to standard output" bash -c 'langc fmt <large.lang >/dev/full'
