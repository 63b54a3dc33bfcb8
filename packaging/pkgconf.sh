#!/usr/bin/env bash
# Builds what `langc pkg-config` runs, from Debian's source. Debian's own program needs a shared
# libpkgconf, and everything in an installation must run with glibc alone.
#
# usage: pkgconf.sh COMPILER SOURCES-FOLDER OUTPUT-FOLDER
set -euo pipefail
compiler=$1 output=$3
cd "$("$(dirname "$0")/../scripts/fetch_source.sh" pkgconf "$2")"

# The paths are empty because langc sets them for each target.
cat >libpkgconf/config.h <<END
#define HAVE_STRNDUP 1
#define HAVE_SYS_STAT_H 1
#define PERSONALITY_PATH ""
#define PKG_DEFAULT_PATH ""
#define SYSTEM_INCLUDEDIR ""
#define SYSTEM_LIBDIR ""
$(sed -nE "s/^(PACKAGE_(NAME|VERSION|BUGREPORT))='(.*)'$/#define \1 \"\3\"/p" configure)
END
rm -rf "$output"
mkdir -p "$output"
LC_ALL=C # for the order of the sources
"$compiler" -O2 -s -I. -Icli libpkgconf/*.c cli/*.c -o "$output/pkgconf"
