#!/usr/bin/env bash
# libtool links a C++ library with -nostdlib and what it read from -v, which must include the stack probe.
# For each: x86_64-windows-gnu aarch64-linux-gnu
. "$(dirname "$0")/../build_systems.sh"

cat >configure.ac <<'END'
AC_INIT([big], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CXX
LT_INIT([win32-dll disable-static])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
END
cat >Makefile.am <<'END'
lib_LTLIBRARIES = libbig.la
libbig_la_SOURCES = big.cpp
libbig_la_LDFLAGS = -no-undefined
check_PROGRAMS = user
user_SOURCES = user.cpp
user_LDADD = libbig.la
TESTS = user
END
cat >big.cpp <<'END'
int big(int index) {
    volatile char buffer[100000];
    buffer[index] = 7;
    if (index == 1) throw index;
    return buffer[index];
}
END
echo 'int big(int); int main() { try { big(1); } catch (int) { return big(5) != 7; } return 1; }' >user.cpp
PATH=$FULL_PATH step autoreconf --install

PATH=$(dirname "$(langc -target "$1" -print-prog-name=ar)"):$PATH
host=$(langc -target "$1" -dumpmachine)
step ./configure --host="$host" --enable-shared
step make
has "$SAID" -nostdlib
built_for "$1" "$(find .libs -name libbig-0.dll -o -name libbig.so.0)"
step make check LOG_COMPILER="./libtool --mode=execute $host-run"
has "$SAID" "PASS:  1"
