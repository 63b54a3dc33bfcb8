/* Taking the symbols and debug information out of an ELF, PE or WebAssembly file. */
#ifndef LANGC_DRIVER_TOOLS_STRIPPING_H
#define LANGC_DRIVER_TOOLS_STRIPPING_H

#include "support/arena.h"

#include <stdbool.h>

/* Writes the stripped program or shared library to `output`, with the input's permissions. Unless
 * `debug_file` is NULL, the debug information goes there, and the output links to it by its name.
 * The outputs are written directly, so they are staged or temporary paths, and not the input.
 * Failure is reported. */
bool strip_file(Arena *arena, const char *input, const char *output, const char *debug_file);

#endif
