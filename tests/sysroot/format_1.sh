#!/usr/bin/env bash
# A pack, lock file and store of format 1, written here from docs/formats.md, open in every release.
. "$(dirname "$0")/../harness.sh"

python3 - <<'E'
import hashlib, io, json, os, tarfile
def sha(data): return hashlib.sha256(data).hexdigest()
header = b"#define ANSWER 42\n"
large = bytes(17 << 20)
files = {"usr/include/answer.h": header, "usr/lib/large.bin": large}
listing = (f"usr/include/alias.h\tlink\tanswer.h\nusr/include/answer.h\tfile\t{sha(header)}\n"
           f"usr/lib/large.bin\tfile\t{sha(large)}\n").encode()
record = {"target": "x86_64-linux-musl", "layer": "answer", "sha256": sha(listing), "files": 3,
          "bytes": len(header) + len(large) + 8, "packages": [], "licences": []}
index = json.dumps({"format": 1, "trees": [record]}).encode()
place = "layers/x86_64-linux-musl/answer/"
with tarfile.open("pack.tar", "w", format=tarfile.GNU_FORMAT) as tar:
    entries = {"langc-pack.json": index, "langc-pack.sha256": sha(index).encode()}
    for name, data in (entries | {place + path: data for path, data in files.items()}).items():
        info = tarfile.TarInfo(name)
        info.size = len(data)
        tar.addfile(info, io.BytesIO(data))
    link = tarfile.TarInfo(place + "usr/include/alias.h")
    link.type, link.linkname = tarfile.SYMTYPE, "answer.h"
    tar.addfile(link)
open("langc.lock", "wb").write(index)

files |= {".langc/files.txt": listing, ".langc/manifest.json": json.dumps({"format": 1} | record).encode()}
for path, data in files.items():
    os.makedirs(os.path.dirname(f"store/{place}{path}"), exist_ok=True)
    open(f"store/{place}{path}", "wb").write(data)
os.symlink("answer.h", f"store/{place}usr/include/alias.h")
open("store/format", "w").write("1\n")
E
zstd -q pack.tar
printf '#include <alias.h>\nint main(void) { return ANSWER; }\n' >answer.c

refused "langc.lock pins it" langc "$MUSL" answer.c
langc sysroot import pack.tar.zst
for store in "$LANGC_HOME" "$PWD/store"; do
    LANGC_HOME=$store langc sysroot verify x86_64-linux-musl
    same "$(LANGC_HOME=$store status_of langc run "$MUSL" answer.c)" 42
done
