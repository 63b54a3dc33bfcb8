#!/usr/bin/env bash
# Each format is read back by its own tool, with langc in a folder whose name needs quoting.
. "$(dirname "$0")/../build_systems.sh"

allow cargo cmake go meson ninja rustc
export LANGC_HOME="$SANDBOX/my cache" TMPDIR="$SANDBOX/my tmp" CARGO_HOME=$SANDBOX/cargo GOCACHE=$SANDBOX/go
mkdir "$TMPDIR" "my project"
cd "my project" || exit
write_hi
printf 'cmake_minimum_required(VERSION 3.20)\nproject(hi C)\nadd_executable(hi hi.c)\n' >CMakeLists.txt
printf "project('hi', 'c')\ntest('hi', executable('hi', 'hi.c'))\n" >meson.build
target=aarch64-linux-musl

read_back() {
    local tools=$1/lib/langc/tools/$target
    move_langc_to "$1"
    same "$(sh -c 'eval "$(langc env "$0")" && command -v "$CC"' $target)" "$tools/$target-cc"
    has "$(langc env $target -- env)" "PATH=$tools:"
    same "$(eval "$(langc env $target --format go)" && command -v "$(go env AR)")" "$tools/$target-ar"

    langc env $target --format cmake >read.cmake
    # shellcheck disable=SC2016 # CMake expands it
    echo 'message("${CMAKE_C_COMPILER}")' >>read.cmake
    same "$(cmake -P read.cmake 2>&1)" "$tools/$target-cc"

    langc env $target --format cargo >cross.toml
    same "$(RUSTC_BOOTSTRAP=1 cargo -Zunstable-options --config cross.toml config get --format json-value \
        target.aarch64-unknown-linux-musl.linker | /usr/bin/python3 -c 'print(__import__("json").loads(input()))')" "$tools/$target-cc"

    langc env $target --format meson >cross.ini
    rm -rf by-meson
    step meson setup by-meson --cross-file cross.ini
    has "$SAID" "host machine: $tools/$target-cc"
}

# shellcheck disable=SC2016 # none of it may be expanded
read_back "$SANDBOX/"'my "a" $(b) ${c} `d` #e %f @g@ é'
read_back "$SANDBOX/my tool's ''x"

move_langc_to "$SANDBOX/my tools"
mkdir "inc dir" "out dir"
echo '#include <hi.c>' >"a b.c"
cp hi.c "inc dir"
langc -target $target -I"inc dir" "a b.c" -o "out dir/a b"
prints hi "out dir/a b"
step langc env $target -- cmake -B "by cmake"
step cmake --build "by cmake"
prints hi "by cmake/hi"
langc env $target --format meson >cross.ini
step meson setup "by meson" --cross-file cross.ini
step meson test -C "by meson"
has "$(tr -s ' ' <<<"$SAID")" "Ok: 1"
same "$(find "$SANDBOX" -name my)" ""

move_langc_to "$SANDBOX/a:b;c'''d"
for format in sh go cmake meson; do
    refused "the $format format cannot hold" langc env $target --format $format
done
move_langc_to "$SANDBOX/a\\nb"
refused "the cmake format cannot hold" langc env $target --format cmake
same "$(eval "$(langc env $target)" && echo "${PATH%%/lib/*}")" "$SANDBOX/a\\nb"
