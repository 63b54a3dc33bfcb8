/* Arithmetic, comparisons and conversions. */
#ifndef LANGC_COMPILER_CODEGEN_OPERATIONS_H
#define LANGC_COMPILER_CODEGEN_OPERATIONS_H

#include "compiler/codegen/generator.h"

/* MIR_ADD to MIR_GREATER_EQUAL, on operands of that type. */
LLVMValueRef generate_binary(Generator *generator, MirOperation operation, const Type *type,
                             LLVMValueRef left, LLVMValueRef right);
LLVMValueRef generate_conversion(Generator *generator, LLVMValueRef value, const Type *from,
                                 const Type *to);

#endif
