/* Bare-metal targets with a C library: the builds of that library, and the emulated board that a
 * program is laid out for unless it brings a linker script. */
#ifndef LANGC_TARGETS_BOARD_H
#define LANGC_TARGETS_BOARD_H

#include "support/vector.h"

/* One build of the libraries, for some processors and one calling convention. */
typedef struct {
    const char *name;     /* its folder in the sysroot's usr/lib */
    const char *upstream; /* its folder in GCC and picolibc */
    const char *flags;    /* that ask for it */
    /* Words that must all be in the front end's command. One that ends with "-" need only start
     * one. */
    const char *needs;
} Multilib;

typedef struct {
    const Multilib *multilibs; /* the most demanding first; ends with a zeroed item */
    const char *flash, *ram;   /* addresses */
    const char *qemu_package;
    const char *qemu_arguments; /* separated by spaces; {} is the program */
} Board;

extern const Board board_cortex_m, board_riscv32, board_riscv64, board_aarch64;

/* The best multilib for what the flags came to in a front-end command, or NULL. */
const Multilib *board_multilib(Arena *arena, const Board *board, Strings settings);

#endif
