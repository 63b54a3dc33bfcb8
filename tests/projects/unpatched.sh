#!/usr/bin/env bash
# The quick ones among the projects in unpatched/. scripts/projects.sh builds all, for every target.
# For each: zlib/aarch64-linux-gnu libyaml/x86_64-windows-gnu tinyxml2/aarch64-linux-musl
# For each: libinih/aarch64-linux-musl libogg/x86_64-windows-gnu go/aarch64-linux-gnu rust/x86_64-windows-gnu
exec bash "$(dirname "$0")/unpatched/${1%/*}.sh" "${1#*/}"
