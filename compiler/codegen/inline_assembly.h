/* MIR_ASSEMBLY. */
#ifndef LANGC_COMPILER_CODEGEN_INLINE_ASSEMBLY_H
#define LANGC_COMPILER_CODEGEN_INLINE_ASSEMBLY_H

#include "compiler/codegen/generator.h"

/* Reports constraints that do not suit the operands; LLVM reports the rest as it compiles. */
LLVMValueRef generate_assembly(Generator *generator, const MirInstruction *instruction,
                               LLVMValueRef *operands);

#endif
