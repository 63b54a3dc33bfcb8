#!/usr/bin/env bash
# Under a name with a target as its prefix, langc is that tool for that target.
. "$(dirname "$0")/../harness.sh"

write_hi
mkdir bin
for name in x86_64-w64-mingw32-gcc aarch64-linux-musl-g++ x86_64-linux-gnu.2.17-cc x86_64-linux-msul-cc; do
    ln -s "$LANGC" "bin/$name"
done
PATH=$PWD/bin:$PATH

quiet x86_64-w64-mingw32-gcc hi.c -o hi
prints hi hi.exe
link_line() {
    x86_64-w64-mingw32-gcc -### hi.c "$@" 2>&1 | sed -n 's/langc-[0-9a-f]*//g; /ld.lld/p'
}
same "$(link_line --target=x86_64-pc-windows-gnu)" "$(link_line)"
printf '#include <iostream>\nint main() { std::cout << "hi" << std::endl; }\n' >stream.c
quiet aarch64-linux-musl-g++ stream.c -o stream
has "$(llvm-readobj --file-headers stream)" EM_AARCH64
prints hi stream
refused "did you mean x86_64-linux-musl?" x86_64-linux-msul-cc hi.c

# A build tool that repeats the triple does not undo the floor.
use_installed x86_64-linux-gnu.2.17
has "$(x86_64-linux-gnu.2.17-cc --target=x86_64-unknown-linux-gnu -print-sysroot)" gnu.2.17
has "$(x86_64-linux-gnu.2.17-cc --target=x86_64-linux-musl -print-sysroot)" musl

# config.sub knows what -dumpmachine answers, which `configure --host` is given.
for name in $(langc targets | awk '/linux|windows-gnu|wasi/ { print $1 }'); do
    /usr/share/misc/config.sub "$(langc -target "$name" -dumpmachine)" >/dev/null
done
