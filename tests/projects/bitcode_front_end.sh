#!/usr/bin/env bash
# The commands that the author of an LLVM front end gives to clang work with langc and an empty PATH.
. "$(dirname "$0")/../harness.sh"

llvm-as -o hello.bc <<'E'
@text = private constant [6 x i8] c"hello\00"
declare i32 @puts(ptr)
define i32 @main() {
  call i32 @puts(ptr @text)
  ret i32 0
}
E
llvm-as -o screen.bc <<'E'
define void @_start() {
  store i8 55, ptr inttoptr (i32 753664 to ptr)
  ret void
}
E
alone() {
    quiet env -i PATH= "$LANGC" "$@"
}

alone hello.bc -o hello.elf
same "$(./hello.elf)" hello
alone hello.bc -o hello.elf -static
refused "not a dynamic executable" ldd hello.elf
same "$(./hello.elf)" hello

alone screen.bc -o screen.elf -target x86_64-pc-none-eabi -nostdlib -static
(($(wc -c <screen.elf) < 1024))
has "$(llvm-objdump -d screen.elf)" "\$0x37, 0xb8000"

alone hello.bc -o hello.exe -target x86_64-pc-win32-gnu -fuse-ld=lld
prints hello hello.exe
mkdir libraries runtime
rm hello.exe
(cd libraries && alone ../hello.bc -o ../hello.exe -target x86_64-pc-win32-gnu -L . -L ../runtime/ -fuse-ld=lld)
prints hello hello.exe
