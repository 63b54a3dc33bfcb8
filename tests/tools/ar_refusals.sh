#!/usr/bin/env bash
# What ar cannot do is an error, and leaves every file as it was.
. "$(dirname "$0")/../harness.sh"

echo text >a
echo 'int x;' >source.c
langc ar rc lib.a a
cp lib.a before
head -c 40 lib.a >cut.a
printf '!<thin>\n' >thin.a
listing=$(ls -A)

refused "'m'" langc ar m lib.a a
refused "'T'" langc ar rcT lib.a a
refused "'U'" langc ar rU lib.a a
refused "--thin" langc ar rc --thin lib.a a
refused "two operations" langc ar rd lib.a a
refused "needs an operation" langc ar cv lib.a
refused "needs an operation" langc ar
refused "name of an archive" langc ar rc
refused "cannot read absent" langc ar q lib.a a absent
refused "cannot read absent" langc ar rc new.a absent
refused "cannot read absent.a" langc ar t absent.a
refused "no member 'absent'" langc ar x lib.a absent
refused "not an archive" langc ar rc source.c a
refused "cannot read cut.a" langc ar r cut.a a
refused "thin archive" langc ar r thin.a a
refused "cannot write" langc ar rc nowhere/lib.a a
refused "not an archive" langc ranlib a
refused "-U" langc ranlib -U lib.a

cmp lib.a before
same "$(ls -A)" "$listing"
