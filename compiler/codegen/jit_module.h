/* Making a module fit to be loaded by the JIT, which runs no constructors by itself. */
#ifndef LANGC_COMPILER_CODEGEN_JIT_MODULE_H
#define LANGC_COMPILER_CODEGEN_JIT_MODULE_H

#include "support/text.h"

struct LLVMOpaqueModule;

/* One that the JIT would run differently only gets SYMBOL_NEEDS_LINK. */
void jit_module_prepare(struct LLVMOpaqueModule *module);
/* The same for bitcode or textual IR. What cannot be read comes back as it is, for clang to refuse.
 */
Bytes jit_module_prepare_bytes(Bytes module);

#endif
