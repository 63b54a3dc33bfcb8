#!/usr/bin/env bash
# The core sysroots are there, relocatable, and described by their manifests.
. "$(dirname "$0")/../harness.sh"

for name in x86_64-linux-gnu aarch64-linux-gnu x86_64-linux-musl aarch64-linux-musl x86_64-windows-gnu x86_64-none-elf i686-none-elf; do
    has "$(langc targets | grep "^$name ")" bundled
    root=$(langc sysroot path "$name")
    has "$(langc sysroot list)" "$root"
    python3 - "$root" "$name" <<'E'
import hashlib, json, os, re, sys
root, name = sys.argv[1:]
manifest = json.load(open(f"{root}/.langc/manifest.json"))
listing = open(f"{root}/.langc/files.txt", "rb").read()
assert (manifest["format"], manifest["target"]) == (1, name)
assert manifest["packages"] and manifest["licences"]
assert manifest["sha256"] == hashlib.sha256(listing).hexdigest()
for path, kind, value in (line.split("\t") for line in listing.decode().splitlines()):
    place = f"{root}/{path}"
    if kind == "link":
        assert not os.path.isabs(os.readlink(place)), place
        assert os.path.realpath(place, strict=True).startswith(root + "/"), place
        continue
    data = open(place, "rb").read()
    assert hashlib.sha256(data).hexdigest() == value, place
    if path.endswith((".so", ".a")) and b"GROUP" in data[:400]:
        assert not re.search(rb"[ (]/\w", data), place
E
done
refused "did you mean x86_64-linux-musl?" langc sysroot path x86_64-linux-msul
refused "usage: langc sysroot path [--layers] TARGET" langc sysroot path
refused "no action 'lsit'" langc sysroot lsit
