/* A function's instructions. */
#ifndef LANGC_COMPILER_CODEGEN_FUNCTION_H
#define LANGC_COMPILER_CODEGEN_FUNCTION_H

#include "compiler/codegen/generator.h"

void function_define(Generator *generator, const MirGlobal *global, LLVMValueRef value);

#endif
