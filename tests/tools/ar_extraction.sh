#!/usr/bin/env bash
# Whatever a member is called, x writes only in the current folder.
. "$(dirname "$0")/../harness.sh"

# An archive with one member of any name, in the BSD format, which puts no limits on names.
archive_of() {
    printf '!<arch>\n%-16s%-12s%-6s%-6s%-8s%-10s`\n%snew\n' "#1/${#1}" 0 0 0 644 $((${#1} + 4)) "$1"
    if ((${#1} % 2)); then echo; fi
}

echo old >outside
mkdir inside
cd inside

for name in ../outside "$(dirname "$PWD")/outside"; do
    archive_of "$name" >../lib.a
    has "$(langc ar x ../lib.a 2>&1)" "as ./outside"
    same "$(cat outside ../outside | xargs)" "new old"
    rm outside
done

archive_of .. >../lib.a
refused "cannot extract" langc ar x ../lib.a

# A link is replaced, not followed.
ln -s ../outside link
archive_of link >../lib.a
langc ar x ../lib.a
same "$(cat link ../outside | xargs)" "new old"

archive_of self.a >made
mv made self.a
refused "would replace the input" langc ar x self.a
