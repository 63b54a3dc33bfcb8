/* The MIR's constants as LLVM's. */
#ifndef LANGC_COMPILER_CODEGEN_CONSTANTS_H
#define LANGC_COMPILER_CODEGEN_CONSTANTS_H

#include "compiler/codegen/generator.h"

/* Of a type that does not live in memory. */
LLVMValueRef constant_value(Generator *generator, const Constant *constant);
/* What memory holds for it: exactly as many bytes as its type has. */
LLVMValueRef constant_image(Generator *generator, const Constant *constant);
LLVMValueRef host_pointer(const Generator *generator, const void *address);
/* A pointer to a copy of the text. */
LLVMValueRef constant_text(Generator *generator, const char *text);

#endif
