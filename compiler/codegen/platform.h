/* What a platform's C headers would do to some names, and what happens when a check fails there. */
#ifndef LANGC_COMPILER_CODEGEN_PLATFORM_H
#define LANGC_COMPILER_CODEGEN_PLATFORM_H

#include "compiler/codegen/generator.h"

/* The symbol of a public global. */
const char *platform_symbol(Generator *generator, const MirGlobal *global);
/* Called when a public global has been declared as `value`. */
void platform_adapt(Generator *generator, const MirGlobal *global, LLVMValueRef value);
/* Ends the current block by stopping the program. */
void platform_fail(Generator *generator, Fault fault, Span span);
/* In a compile-time unit: notes where it is, for errors. */
void note_running_call(Generator *generator, Span span);

#endif
