#!/usr/bin/env bash
# The prefixed pkg-config sees the target's libraries and not the host's.
. "$(dirname "$0")/../build_systems.sh"

/usr/bin/pkgconf --exists zlib
eval "$(langc env aarch64-linux-gnu)"
same "$(PKG_CONFIG_PATH=/usr/lib/x86_64-linux-gnu/pkgconfig status_of aarch64-linux-gnu-pkg-config --exists zlib)" 1

make_library aarch64-linux-gnu prefix demo 5
sed -i 's#/opt/built#/usr#' prefix/lib/pkgconfig/demo.pc
mkdir prefix/include/demo
touch prefix/include/demo/more.h
step langc sysroot add aarch64-linux-gnu --from prefix
read -ra flags < <(aarch64-linux-gnu-pkg-config --cflags --libs demo)
for flag in "${flags[@]}"; do
    [[ $flag == -ldemo || $flag == -[IL]"$LANGC_HOME"/* ]] || fail "$flag is not the target's"
done
quiet langc "$ARM" use_demo.c "${flags[@]}" -o use
same "$(status_of langc run use)" 5

allow cmake meson ninja
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(use C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(demo REQUIRED IMPORTED_TARGET demo)
find_library(library demo REQUIRED)
find_path(header demo.h REQUIRED)
add_executable(use use_demo.c)
target_link_libraries(use PkgConfig::demo)
END
step cmake -B by-cmake
step cmake --build by-cmake
same "$(status_of langc run by-cmake/use)" 5
printf "project('use', 'c')\nexecutable('use', 'use_demo.c', dependencies: dependency('demo'))\n" >meson.build
langc env aarch64-linux-gnu --format meson >cross.ini
step meson setup by-meson --cross-file cross.ini
step ninja -C by-meson
same "$(status_of langc run by-meson/use)" 5
