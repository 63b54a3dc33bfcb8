#!/usr/bin/env bash
# An archive's bytes do not depend on its files' dates or permissions.
. "$(dirname "$0")/../harness.sh"

echo text >a
langc ar rc first.a a
touch -d 2001-02-03 a
chmod 700 a
langc ar rc second.a a
cmp first.a second.a

# The archive's own permissions, and a link to it, survive a change.
chmod 600 first.a
ln -s first.a link.a
langc ar q link.a a
same "$(stat -c %a first.a) $(readlink link.a) $(langc ar t first.a | xargs)" "600 first.a a a"
