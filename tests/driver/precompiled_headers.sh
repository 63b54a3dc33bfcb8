#!/usr/bin/env bash
# The user's own precompiled headers, in GCC's way and in clang's.
. "$(dirname "$0")/../harness.sh"

printf '#include <stdio.h>\n#include <string>\n' >common.hpp
echo 'int main() { puts(std::string(2, 0x61).c_str()); }' >main.cpp
for target in "$MUSL" "$WIN"; do
    quiet langc "$target" -x c++-header common.hpp -o common.hpp.gch
    has "$(langc "$target" -### -include common.hpp main.cpp 2>&1)" '"-include-pch" "common.hpp.gch"'
    prints aa "$target" -include common.hpp main.cpp
    mv common.hpp.gch common.pch
    prints aa "$target" -include-pch common.pch main.cpp
done
refused "was compiled for the target" langc "$ARM" -include-pch common.pch -c main.cpp
