/* The questions that build systems put to a compiler: -dumpmachine, -print-file-name= and their
 * kin. */
#ifndef LANGC_DRIVER_COMMANDS_QUERIES_H
#define LANGC_DRIVER_COMMANDS_QUERIES_H

#include "driver/plan/toolchain.h"

bool queries_answer(Arena *arena, const Options *options, const Target *target);

#endif
