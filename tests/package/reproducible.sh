#!/usr/bin/env bash
# The same bytes from any folder, time zone, umask, clock or number of jobs.
. "$(dirname "$0")/../harness.sh"

write_tree() {
    mkdir -p "$1/data"
    cat >"$1/app.c" <<'END'
#include <assert.h>
#include <stdio.h>
int main(int count, char **words) { assert(words[0]); return puts(__FILE__ " " __DATE__ " " __TIME__) < count; }
END
    for name in "${@:2}"; do echo "$name" >"$1/data/$name"; done
}
release() {
    langc package --name app --version 1 "$GNU" "$WIN" "$PWD/app.c" --include data --debug \
        --format zip,tar.gz,tar.xz,tar.zst,deb >/dev/null
}

write_tree one a b Z c
(umask 077 && write_tree "other place/two" c Z b a)
find "other place" -exec touch -d 2001-02-03 {} +
ln -s "other place/two" shortcut
export SOURCE_DATE_EPOCH=1700000000
(cd one && TZ=Asia/Tokyo release)
(cd shortcut && umask 077 && TZ=America/Lima LANGC_JOBS=1 TMPDIR=$PWD release)
diff -r one/dist shortcut/dist

top=app-1-x86_64-linux-gnu
names=$(tar -tf one/dist/$top.tar.gz)
same "$names" "$(LC_ALL=C sort <<<"$names")"
same "$(TZ=UTC tar --numeric-owner -tvf one/dist/$top.tar.gz | awk '{print $2, $4, $5}' | sort -u)" "0/0 2023-11-14 22:13"
same "$(od -An -j4 -N4 -tu4 one/dist/$top.tar.gz | xargs)" 0
same "$(python3 -c 'import sys, zipfile; print(*{e.date_time for e in zipfile.ZipFile(sys.argv[1]).infolist()})' one/dist/$top.zip)" \
    "(2023, 11, 14, 22, 13, 20)"
tar -xf one/dist/$top.tar.gz
same "$($top/app)" "app.c Nov 14 2023 22:13:20"

# With no time given, the clock still does not show.
unset SOURCE_DATE_EPOCH
langc package --name app --version 1 "$GNU" one/app.c >/dev/null
tar -xf dist/$top.tar.gz 2>/dev/null
same "$($top/app)" "one/app.c Jan  1 1980 00:00:00"
SOURCE_DATE_EPOCH=yesterday refused "SOURCE_DATE_EPOCH must be" langc package --name app --version 1 one/app.c
