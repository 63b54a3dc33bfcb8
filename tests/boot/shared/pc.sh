# shellcheck shell=bash
# Sourced by the tests of boot images, after the harness.
unset DISPLAY WAYLAND_DISPLAY

# Writes pc.h, with what their kernels share.
cat >pc.h <<'END'
static inline void out(unsigned short port, unsigned char value) {
    __asm__ volatile("outb %0, %1" ::"a"(value), "d"(port));
}
static inline unsigned char in(unsigned short port) {
    unsigned char value;
    __asm__ volatile("inb %1, %0" : "=a"(value) : "d"(port));
    return value;
}
static inline void say(const char *text) {
    while (*text) out(0x3F8, *text++);
}
END

# ask COMMAND: leaves the monitor's answer in $ANSWER.
ask() {
    local line
    ANSWER=
    printf '%s\np 0x600d\n' "$1" >&"${MONITOR[1]}"
    while IFS= read -r -t 60 line <&"${MONITOR[0]}"; do
        [[ $line != 0x600d* ]] || return 0
        [[ $line == *$'\e'* ]] || ANSWER+=$line$'\n'
    done
    fail "QEMU did not answer $1"
}

screen_starts_with() {
    local wanted='' index
    for ((index = 0; index < ${#1}; index++)); do printf -v wanted '%s 0x07%02x' "$wanted" "'${1:index:1}"; done
    ask "xp /${#1}xh 0xb8000"
    [[ $(grep -o ' 0x....' <<<"$ANSWER" | tr -d '\n') == "$wanted" ]]
}

is_halted() {
    ask "info registers"
    [[ $ANSWER == *HLT=1* ]]
}

# shows TEXT QEMU ARGUMENTS...: with no part of langc running, the machine halts with TEXT at the
# start of its screen. Its registers are left in $REGISTERS.
shows() {
    coproc MONITOR { exec "${@:2}" -nodefaults -vga std -display none -no-reboot -monitor stdio; }
    # shellcheck disable=SC2153 # coproc sets it
    local qemu=$MONITOR_PID
    eventually screen_starts_with "$1"
    eventually is_halted
    export REGISTERS=$ANSWER
    echo quit >&"${MONITOR[1]}"
    wait "$qemu"
}
