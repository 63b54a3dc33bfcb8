#include "targets/board.h"

/* clang-format off */
static const Multilib cortex_m[] = {
    {"v7em-dp-hard", "thumb/v7e-m+dp/hard", "-mcpu=cortex-m7 -mfloat-abi=hard", "thumbv7em- hard +fp64"},
    {"v7em-sp-hard", "thumb/v7e-m+fp/hard", "-mcpu=cortex-m4 -mfloat-abi=hard", "thumbv7em- hard"},
    {"v7em", "thumb/v7e-m/nofp", "-mcpu=cortex-m4 -mfloat-abi=soft", "thumbv7em- +soft-float"},
    /* Its start file switches the floating-point unit on. */
    {"v7em-softfp", "thumb/v7e-m+fp/softfp", "-mcpu=cortex-m4 -mfloat-abi=softfp", "thumbv7em- soft"},
    {"v7m", "thumb/v7-m/nofp", "-mcpu=cortex-m3 -mfloat-abi=soft", "thumbv7m- soft"},
    {"v6m", "thumb/v6-m/nofp", "-mcpu=cortex-m0 -mfloat-abi=soft", "thumbv6m- soft"},
    {0},
};

static const Multilib riscv32[] = {
    {"rv32imafdc", "rv32imafdc/ilp32d", "-march=rv32imafdc -mabi=ilp32d", "ilp32d +m +a +c"},
    {"rv32imafc", "rv32imafc/ilp32f", "-march=rv32imafc -mabi=ilp32f", "ilp32f +m +a +c"},
    {"rv32imac", "rv32imac/ilp32", "-march=rv32imac -mabi=ilp32", "ilp32 +m +a +c"},
    {"rv32im", "rv32im/ilp32", "-march=rv32im -mabi=ilp32", "ilp32 +m"},
    {"rv32i", "rv32i/ilp32", "-march=rv32i -mabi=ilp32", "ilp32"},
    {0},
};

static const Multilib riscv64[] = {
    {"rv64imafdc", "", "-march=rv64imafdc -mabi=lp64d", "lp64d +m +a +c"},
    {"rv64imac", "rv64imac/lp64", "-march=rv64imac -mabi=lp64", "lp64 +m +a +c"},
    {0},
};

static const Multilib aarch64[] = {{"armv8-a", "", "-march=armv8-a", ""}, {0}};

/* A Cortex-M7 runs the code of every smaller one. The network card only keeps QEMU from warning. */
const Board board_cortex_m = {cortex_m, "0", "0x20000000", "qemu-system-arm",
                              "-M mps2-an500 -nic user,restrict=on -kernel {}"};
/* Low addresses, because lld cannot reach picolibc's weak symbols from above 2 GiB. */
const Board board_riscv32 = {riscv32, "0x10000", "0x400000", "qemu-system-misc",
                             "-M none -cpu rv32 -m 16M -device loader,cpu-num=0,file={}"};
const Board board_riscv64 = {riscv64, "0x10000", "0x400000", "qemu-system-misc",
                             "-M none -cpu rv64 -m 16M -device loader,cpu-num=0,file={}"};
const Board board_aarch64 = {aarch64, "0x40000000", "0x40200000", "qemu-system-arm",
                             "-M virt -cpu max -kernel {}"};
/* clang-format on */

static bool is_met(const char *need, Strings settings) {
    FOR_EACH (word, settings)
        if (text_ends_with(need, "-") ? text_starts_with(*word, need) : text_equal(*word, need))
            return true;
    return false;
}

const Multilib *board_multilib(Arena *arena, const Board *board, Strings settings) {
    for (const Multilib *multilib = board->multilibs; multilib->name; multilib++) {
        Strings needs = strings_split(arena, multilib->needs, " ");
        bool suits = true;
        FOR_EACH (need, needs) suits = suits && is_met(*need, settings);
        if (suits) return multilib;
    }
    return NULL;
}
