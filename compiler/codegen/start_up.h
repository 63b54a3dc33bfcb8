/* Running program units before `main`.
 *
 * An object that has any puts one function in a table that the linker joins in command-line order;
 * plain constructors would run backwards on Windows, and not at all when freestanding. v_run_units
 * calls the table's functions. A flag for each source file keeps it from starting twice. */
#ifndef LANGC_COMPILER_CODEGEN_START_UP_H
#define LANGC_COMPILER_CODEGEN_START_UP_H

#include "compiler/codegen/generator.h"

void start_up_generate(Generator *generator);
/* Once everything is defined: the lists of constructors and of what must be kept. */
void start_up_finish(Generator *generator);

#endif
