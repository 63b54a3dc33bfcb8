#!/usr/bin/env bash
# A Go program with cgo: C of its own, and os/user, which calls the C library.
# Targets: x86_64-windows-gnu aarch64-linux-gnu aarch64-linux-musl
. "$(dirname "$0")/../../build_systems.sh"

allow go
export GOCACHE=$SANDBOX/go-cache GOPATH=$SANDBOX/go GOPROXY=off GOFLAGS=-buildvcs=false
cp -r "$PROGRAMS"/go/* .
eval "$(langc env "$1" --format go)"

step go test -vet=off -v .
has "$SAID" "--- PASS: TestTriple"
step go build -o own.exe .
prints 42 own.exe
built_for "$1" own.exe

step go build -o uid.exe ./uid
built_for "$1" uid.exe
[[ $1 != *-linux-gnu ]] || has "$("$LLVM_BIN/llvm-readelf" -d uid.exe)" "[libc.so.6]"
if [[ $1 == *-linux-* ]]; then prints "$UID" uid.exe; else has "$(langc run uid.exe)" S-1-5-; fi
