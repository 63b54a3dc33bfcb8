#!/usr/bin/env bash
# No entry of an archive is written outside its layer, by path or by link, and limits refuse quickly.
. "$(dirname "$0")/../harness.sh"

mkdir outside
python3 - "$PWD/outside" <<'E'
import io, sys, tarfile
outside = sys.argv[1]
def write(name, *entries):
    with tarfile.open(name + ".tar", "w") as tar:
        for path, kind, value in (("include/ok.h", tarfile.REGTYPE, ""), *entries):
            info = tarfile.TarInfo(path)
            info.type, info.linkname = kind, value
            tar.addfile(info, io.BytesIO())
FILE, LINK, HARD = tarfile.REGTYPE, tarfile.SYMTYPE, tarfile.LNKTYPE
write("dots", ("include/" + "../" * 20 + outside + "/x", FILE, ""))
write("absolute", (outside + "/x", FILE, ""))
write("up-link", ("lib/out", LINK, "../" * 20 + outside), ("lib/out/x", FILE, ""))
write("absolute-link", ("lib/out", LINK, outside), ("lib/out/x", FILE, ""))
write("chain", ("lib/a/b/c", LINK, "../.."), ("lib/a/b/c/d", LINK, "../../../include"))
write("hard", ("lib/x", HARD, "../" * 20 + "etc/passwd"))
write("device", ("lib/x", tarfile.FIFOTYPE, ""))
write("newline", ("lib/x\ny", FILE, ""))
huge = tarfile.TarInfo("lib/huge")
huge.size = 9 << 30
open("huge.tar", "wb").write(huge.tobuf(tarfile.GNU_FORMAT) + bytes(2048))
open("many.tar", "wb").write(tarfile.TarInfo("lib/x").tobuf() * 200_001)
E
check() {
    refused "$2" langc sysroot add x86_64-linux-musl --from "$1.tar"
    same "$(ls -A outside)" ""
    lacks "$(langc sysroot list)" +
}
check dots "leads outside"
check absolute "leads outside"
check up-link "leads outside"
check absolute-link "not in it"
check chain "link"
check hard "leads outside"
check device "device or pipe"
check newline "tab or a newline"
check huge "more than 8 GiB"
check many "more than 200000 entries"
