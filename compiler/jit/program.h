/* `langc run`, with no linker and no executable. */
#ifndef LANGC_COMPILER_JIT_PROGRAM_H
#define LANGC_COMPILER_JIT_PROGRAM_H

#include "support/vector.h"

/* The C library has their functions already, so a program that names only these needs no link. */
#define JIT_LIBRARY_FLAGS "-lm -lc -ldl -lpthread"

/* Loads an object that was made for the JIT, runs it in this process, and ends the process as the
 * program would. `arguments` start with its name. Returns only after reporting. */
void jit_run_program(Arena *arena, Bytes object, Strings arguments);

#endif
