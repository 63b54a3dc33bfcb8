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
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR

echo "mypy"
files '*.py' | xargs -0 mypy --strict --cache-dir=build/mypy

echo "clang-tidy"
# Programs for langc to compile are not part of the build, so they bring their own flags.
samples=(examples sysroots/recipes/scripts tests/programs 'tuning/training.*' 'bench/*.c' 'bench/*.cpp')
tidy=("clang-tidy-$llvm" --quiet)
files '*.c' '*.cpp' "${samples[@]/#/:!}" | xargs -0 -P "$(nproc)" -n 2 "${tidy[@]}" -p build
files "${samples[@]}" | grep -zE '\.(c|cpp)$' |
    xargs -0 -P "$(nproc)" -I {} "${tidy[@]}" {} -- -Wall -Wextra -Wconversion
