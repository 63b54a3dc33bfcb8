#!/usr/bin/env bash
# One command writes a pack for every target, and each of them imports.
. "$(dirname "$0")/../harness.sh"

export LANGC_HOME=$BUILD/test-store
langc sysroot export --all -o packs | grep '\.tar\.zst$' >sums
sha256sum --check --quiet sums
for name in $(langc targets | awk 'NR > 1 { print $1 }'); do
    LANGC_HOME=$SANDBOX/home langc sysroot import "packs/$name.tar.zst"
    cmp "$SANDBOX/home/sysroots/$name/.langc/manifest.json" "$(langc sysroot path "$name")/.langc/manifest.json"
    LANGC_HOME=$SANDBOX/home langc sysroot remove "$name"
done
