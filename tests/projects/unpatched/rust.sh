#!/usr/bin/env bash
# A Rust program whose C part the crate cc builds, and which catches a panic.
# Targets: x86_64-windows-gnu aarch64-linux-gnu
. "$(dirname "$0")/../../build_systems.sh"

# Debian has Rust's library for Windows, and conda-forge has that for aarch64.
if [[ $1 == *-windows-* ]]; then
    allow cargo rustc
else
    rust=${LANGC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/langc}/rust
    [[ -x $rust/bin/cargo ]] || PATH=$FULL_PATH micromamba create -qy -p "$rust" -c conda-forge --no-deps \
        rust{,-std-{x86_64,aarch64}-unknown-linux-gnu}=1.94.0
    ln -s "$rust"/bin/{cargo,rustc} "$SANDBOX/path"
fi
export CARGO_HOME=$SANDBOX/cargo
export LANGC_HOME="$SANDBOX/my cache" TMPDIR="$SANDBOX/my tmp"
mkdir "$TMPDIR" "$CARGO_HOME"
printf '%s\n' '[source]' 'crates-io.replace-with = "debian"' 'debian.directory = "/usr/share/cargo/registry"' >"$CARGO_HOME/config.toml"
move_langc_to "$PWD/my \"own\" tool's"
cp -r "$PROGRAMS/rust" "my project"
cd "my project" || exit
langc env "$1" --format cargo >cross.toml

step cargo --config cross.toml test
has "$SAID" "1 passed; 0 failed"
step cargo --config cross.toml run
has "$SAID" "ok 42"
built_for "$1" "$(find target/*/debug -maxdepth 1 -name triple -o -name triple.exe)"
same "$(find "$SANDBOX" -name my)" ""
