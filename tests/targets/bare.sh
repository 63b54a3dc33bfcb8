#!/usr/bin/env bash
# C with printf runs under qemu-system, on every build of the C library that the flags can choose.
# For each: thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabi thumbv7em-none-eabihf
# For each: riscv32-none-elf riscv64-none-elf aarch64-none-elf
. "$(dirname "$0")/../harness.sh"

use_installed "$1"
target=--target=$1

check() {
    has "$(langc "$target" "${@:2}" -### "$PROGRAMS/arithmetic.c" 2>&1)" "/usr/lib/$1/crt0"
    quiet langc "$target" "${@:2}" -Os "$PROGRAMS/arithmetic.c" -o program.elf
    prints "1099511627 776 0.333333 41" program.elf
}
case $1 in
thumbv6m-*)
    check v6m
    check v7m -mcpu=cortex-m3
    refused "the flags ask for code for thumbv8m.main" langc "$target" -mcpu=cortex-m33 "$PROGRAMS/arithmetic.c"
    ;;
thumbv7m-*) check v7m ;;
thumbv7em-none-eabi)
    check v7em
    check v7em-softfp -mcpu=cortex-m4 -mfloat-abi=softfp
    ;;
thumbv7em-none-eabihf)
    check v7em-sp-hard
    check v7em-dp-hard -mcpu=cortex-m7
    check v7em-sp-hard -mcpu=cortex-m7 -mfpu=fpv5-sp-d16
    ;;
riscv32-*)
    check rv32imac
    check rv32i -march=rv32i
    check rv32im -march=rv32imc
    check rv32imafc -march=rv32imafc
    check rv32imafdc -march=rv32gc
    refused "there is one for -march=rv32i " langc "$target" -march=rv32e "$PROGRAMS/arithmetic.c"
    ;;
riscv64-*)
    check rv64imac
    check rv64imafdc -march=rv64gc
    ;;
aarch64-*) check armv8-a ;;
esac

# Objects alone choose the same library.
langc "$target" -c "$PROGRAMS/echo.c"
status=0
langc run "$target" echo.o -- one two,three <<<"from input" >out 2>errors || status=$?
same "$status $(<out) $(<errors)" "42 [one][two,three] from input to errors"
refused "splits the command line" langc run "$target" echo.o -- "two words"
refused "qemu-system" env PATH= "$LANGC" run program.elf
refused "nothing there loads" langc "$target" -shared echo.o
