#!/usr/bin/env bash
# gdb stops at a line of C and at one of assembly.
. "$(dirname "$0")/../harness.sh"

printf 'void wait_here(void);\nint main(void) {\n    int answer = 42;\n    wait_here();\n    return answer;\n}\n' >main.c
printf '.globl wait_here\nwait_here:\n    nop\n    ret\n' >wait.s
quiet langc "$MUSL" -g main.c wait.s -o main
said=$(gdb -batch -nx -ex 'break wait.s:3' -ex run -ex up -ex 'print answer' ./main 2>&1)
has "$said" "wait_here () at wait.s:3"
has "$said" "main.c:4"
has "$said" "= 42"
