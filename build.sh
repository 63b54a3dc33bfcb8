#!/usr/bin/env bash
# Installs what is missing, builds build/langc, and then does one thing with it.
#
#   ./build.sh           only builds
#   ./build.sh demo      cross-builds an example for three targets and runs it
#   ./build.sh test      runs the tests; further arguments go to ctest
#   ./build.sh dist      writes the release to build/dist: an archive and a Debian package
#   ./build.sh distcheck makes the release from a clone, and tries it in a minimal Debian
#   ./build.sh tune      optimises the executable with BOLT, as dist and bench do first
#   ./build.sh projects  cross-builds unpatched projects and runs their tests; arguments name some
#   ./build.sh bench     times langc beside its peers; further arguments go to bench/bench.py
#   ./build.sh fuzz      fuzzes the compiler; further arguments go to tests/fuzz/run
#   ./build.sh lint      checks format, lint and types
set -euo pipefail
cd "$(dirname "$0")"

llvm=22
to_build=(build-essential cmake ninja-build debian-archive-keyring
    "llvm-$llvm-dev" "libclang-$llvm-dev" "libclang-rt-$llvm-dev" "liblld-$llvm-dev"
    libacl1-dev libarchive-dev libbz2-dev libjansson-dev liblzma-dev libzstd-dev nettle-dev zlib1g-dev
    libcmocka-dev libgmp-dev libunistring-dev libcurl4-openssl-dev libsodium-dev libyaml-dev
    binutils-mingw-w64-x86-64 patchelf pkgconf)
to_run=(qemu-user wine wine64)
to_test=(autoconf automake cargo ccache "clangd-$llvm" distcc file golang-go librust-cc-dev
    libstd-rust-dev-windows libtool meson rustc
    qemu-system-arm qemu-system-misc qemu-system-x86 qemu-system-gui xauth xvfb nodejs "llvm-$llvm-runtime"
    bsdutils ca-certificates gdb gpg gpg-agent procps python3 strace util-linux
    bzip2 minisign unzip xz-utils zip zstd fish mandoc zsh autotools-dev)
to_tune=("bolt-$llvm" "libbolt-$llvm-dev")
to_dist=(git xz-utils)
to_bench=("clang-$llvm" gcc-aarch64-linux-gnu g++-aarch64-linux-gnu gcc-mingw-w64-x86-64-win32
    g++-mingw-w64-x86-64-win32 gcc-mingw-w64-i686-win32 "clang-format-$llvm" "lld-$llvm" mold python3 time zip zstd)
to_fuzz=("clang-$llvm")
to_lint=("clang-format-$llvm" "clang-tidy-$llvm" git mypy shellcheck
    mingw-w64-common picolibc-aarch64-linux-gnu)

install_packages() {
    local package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "error: building langc needs Debian 12 or 13, for LLVM $llvm's static libraries" >&2
        exit 1
    fi
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    # One unreachable third-party source must not stop the build; the install says if it mattered.
    "${as_root[@]}" apt-get -qq update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

configure() {
    cmake -G Ninja -B build --log-level=WARNING ${CI:+-DLANGC_WERROR=ON}
}

build() {
    install_packages "${to_build[@]}" "$@"
    configure
    cmake --build build
}

tune() {
    build "${to_tune[@]}" "$@"
    cmake --build build --target tune
}

demo() {
    local spec words
    mkdir -p build/demo
    for spec in "x86_64-pc-windows-gnu hello.exe" "x86_64-linux-musl hello-static -static" \
        "aarch64-linux-gnu hello-arm64"; do
        read -ra words <<<"$spec"
        echo
        show build/langc -target "${words[0]}" "${words[@]:2}" examples/hello.c -o "build/demo/${words[1]}"
        show build/langc run "build/demo/${words[1]}"
    done
}

show() {
    echo "\$ $*"
    "$@"
}

action=${1:-build}
shift || true
case $action in
build) build ;;
tune) tune ;;
demo)
    build "${to_run[@]}"
    demo
    ;;
test)
    build "${to_run[@]}" "${to_test[@]}"
    ctest --test-dir build --output-on-failure --no-tests=error -j "$(nproc)" "$@"
    ;;
dist)
    tune "${to_dist[@]}"
    packaging/dist.sh build
    ;;
distcheck)
    install_packages "${to_build[@]}" "${to_dist[@]}" "${to_run[@]}" debootstrap
    tests/dist/slow/release.sh
    ;;
projects)
    build "${to_run[@]}" "${to_test[@]}" tcl
    scripts/projects.sh "$@"
    ;;
bench)
    tune "${to_run[@]}" "${to_bench[@]}"
    bench/bench.py "$@"
    ;;
fuzz)
    install_packages "${to_build[@]}" "${to_fuzz[@]}"
    cmake -G Ninja -B build/fuzz --log-level=WARNING -DLANGC_FUZZ=ON \
        -DCMAKE_C_COMPILER="clang-$llvm" -DCMAKE_CXX_COMPILER="clang++-$llvm"
    cmake --build build/fuzz --target fuzzers
    tests/fuzz/run "$@"
    ;;
lint)
    install_packages "${to_build[@]}" "${to_lint[@]}"
    configure
    scripts/lint.sh "$llvm"
    ;;
*)
    echo "usage: ./build.sh [demo | test | projects | tune | dist | distcheck | bench | fuzz | lint]" >&2
    exit 2
    ;;
esac
