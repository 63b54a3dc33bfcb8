#!/usr/bin/env bash
# Format, lint and types, for every file that git knows or would add. `./build.sh lint` sets it up.
set -euo pipefail
llvm=$1
cd "$(dirname "$0")/.."

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

echo "clang-format"
files '*.c' '*.h' '*.cpp' '*.hpp' | xargs -0 "clang-format-$llvm" --dry-run --Werror

echo "shellcheck"
files '*.sh' .ci/run tests/fuzz/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR

echo "mypy"
files '*.py' | xargs -0 mypy --strict --cache-dir=build/mypy

echo "clang-tidy"
# Programs for langc to compile are not part of the build, so they bring their own flags.
samples=(examples bench/kernels bench/samples compiler/library tests/programs tests/language 'tuning/training.*')
for_picolibc=sysroots/recipes/scripts
tidy=("clang-tidy-$llvm" --quiet)
warnings=(-Wall -Wextra -Wconversion -Werror)
files '*.c' '*.cpp' "${samples[@]/#/:!}" ":!$for_picolibc" | xargs -0 -P "$(nproc)" -n 1 "${tidy[@]}" -p build
for_windows=(compiler/library/runtime/dll_*.c bench/samples/small_windows.c)
"${tidy[@]}" "${for_windows[@]}" -- "${warnings[@]}" --target=i686-w64-windows-gnu -isystem /usr/share/mingw-w64/include
files "${samples[@]}" "${for_windows[@]/#/:!}" | grep -zE '\.(c|cpp)$' | xargs -0 -P "$(nproc)" -I {} "${tidy[@]}" {} -- "${warnings[@]}"
# In picolibc, a FILE is something that programs define.
"${tidy[@]}" --checks=-misc-non-copyable-objects "$for_picolibc"/*.c -- "${warnings[@]}" \
    --target=aarch64-none-elf -isystem /usr/lib/picolibc/aarch64-linux-gnu/include
