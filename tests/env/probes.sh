#!/usr/bin/env bash
# What Meson, CMake and Go learn by asking is true, and leads to nothing of the host.
. "$(dirname "$0")/../build_systems.sh"

allow cmake meson ninja
for target in "$GNU" "$WIN"; do
    said=$(langc "$target" -Wl,--version)
    has "$said" "LLD 22"
    has "$said" "compatible with GNU linkers"
done
only_files ""

echo 'int main(void) { return 0; }' >ok.c
printf "project('ok', 'c')\nexecutable('ok', 'ok.c')\n" >meson.build
langc env aarch64-linux-gnu --format meson |
    sed "s/^c = .*/c = ['langc', '--target=aarch64-linux-gnu']/" >cross.ini
step meson setup by-meson --cross-file cross.ini
has "$SAID" "(clang 22."
has "$SAID" "ld.lld 22."
step ninja -C by-meson
built_for aarch64-linux-gnu by-meson/ok

has "$(langc "$GNU" -v -Wl,-v ok.c -Xlinker --dependency-file=link.d -o ok 2>&1)" "compatible with GNU linkers"
./ok
has "$(<link.d)" "ok:"
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(ok C)
find_library(maths m)
find_path(zlib zlib.h)
file(WRITE ${CMAKE_BINARY_DIR}/size "${CMAKE_SIZEOF_VOID_P} ${zlib}")
file(WRITE ${CMAKE_BINARY_DIR}/paths
     "${CMAKE_C_IMPLICIT_LINK_DIRECTORIES};${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES};${maths}")
END
step langc env aarch64-linux-gnu -- cmake -B by-cmake
has "$SAID" "Detecting C compiler ABI info - done"
[[ -f /usr/include/zlib.h ]]
same "$(<by-cmake/size)" "8 zlib-NOTFOUND"
IFS=';' read -ra paths <<<"$(<by-cmake/paths)"
for path in "${paths[@]}"; do has "$path" /lib/langc/; done

lacks "$(langc "$GNU" -### ok.c 2>&1)" gc-sections
quiet langc "$GNU" -Wl,--no-gc-sections ok.c
refused "no-such-flag" langc "$GNU" -Wl,--no-such-flag ok.c
