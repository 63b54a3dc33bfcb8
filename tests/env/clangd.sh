#!/usr/bin/env bash
# A compile_commands.json leads clangd to the target's headers, those of added libraries too.
. "$(dirname "$0")/../build_systems.sh"

allow clangd-22 cmake
export XDG_CONFIG_HOME=$SANDBOX/settings
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(edit C CXX)
add_library(edit one.c two.cpp)
END
# check TARGET HEADER MACRO: only the target has the header, which defines the macro.
check() {
    rm -rf prefix build
    make_library "$1" prefix demo 1
    step langc sysroot add "$1" --from prefix
    printf '#include <%s>\n' demo.h stdint.h "$2" >one.c
    printf '#ifndef %s\n#error not the target\n#endif\n' "$3" >>one.c
    printf '#include <cstdlib>\n#include "one.c"\nint size = std::abs(-1);\n' >two.cpp
    step langc env "$1" -- cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    for file in one.c two.cpp; do
        step clangd-22 --query-driver='/**/lib/langc/tools/*/*' --check=$file --check-locations=false
        has "$SAID" "0 errors"
    done
}
check x86_64-windows-gnu io.h __MINGW64_VERSION_MAJOR
check aarch64-linux-musl sys/auxv.h HWCAP_ASIMD
