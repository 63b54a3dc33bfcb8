#!/usr/bin/env bash
# What a CMake or Meson project installs becomes the release, the same from any folder.
# For each: cmake meson
. "$(dirname "$0")/../harness.sh"

mkdir one
cd one
echo 'const char *where(void) { return __FILE__; }' >where.c
printf '#include <stdio.h>\nconst char *where(void);\nint main(void) { printf("%%s %%d %%s\\n", where(), NUMBER, WORD); }\n' >main.c
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(app C)
add_library(where SHARED where.c)
set_target_properties(where PROPERTIES SOVERSION 1)
add_executable(app main.c)
target_compile_definitions(app PRIVATE NUMBER=${number})
target_link_libraries(app where)
install(TARGETS app where)
END
cat >meson.build <<'END'
project('app', 'c')
where = shared_library('where', 'where.c', soversion: '1', install: true)
executable('app', 'main.c', c_args: '-DNUMBER=' + get_option('number'), link_with: where, install: true)
END
echo "option('number', type: 'string')" >meson_options.txt
cat >langc.yaml <<END
name: app
version: 1
$1: .
options: [-Dnumber=7]
flags: ['-DWORD="a \$b"']
targets: [aarch64-linux-gnu, x86_64-windows-gnu]
debug: true
test: true
END
mkdir "../other place"
cp -r . "../other place/two"
langc package >/dev/null
only_files CMakeLists.txt dist langc.yaml main.c meson.build meson_options.txt where.c
arm=app-1-aarch64-linux-gnu windows=app-1-x86_64-windows-gnu
tar -xf dist/$arm.tar.gz
unzip -q dist/$windows.zip
prints "where.c 7 a \$b" $arm/bin/app
prints "where.c 7 a \$b" $windows/bin/app.exe
same "$(readlink $arm/lib/libwhere.so)" libwhere.so.1
lacks "$(llvm-readelf -S $arm/lib/libwhere.so.1)" debug_info
has "$(tar -tf dist/$arm-debug.tar.gz)" lib/libwhere.so.1.debug
has "$(ls $arm/licences)" libc6-dev.txt
has "$(ls $windows/licences)" mingw-w64-x86-64-dev.txt

cd "../other place/two"
mkdir "../a temporary"
TMPDIR="$SANDBOX/work/other place/a temporary" langc package "$ARM" >/dev/null
cmp {.,../../one}/dist/$arm.tar.gz
cmp {.,../../one}/dist/$arm-debug.tar.gz

echo 'wrong' >>main.c
refused "$1 could not build" langc package "$ARM"
has "$SAID" "main.c:4:1: error"
refused "there is no " langc package "--$1" ..
