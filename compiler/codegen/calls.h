/* Both sides of a call. A value that lives in memory is its address here, as in the MIR. */
#ifndef LANGC_COMPILER_CODEGEN_CALLS_H
#define LANGC_COMPILER_CODEGEN_CALLS_H

#include "compiler/codegen/memory.h"
#include "compiler/codegen/signature.h"

const Signature *signature_of_declared(Generator *generator, const Type *function);
LLVMValueRef declare_function(Generator *generator, const char *symbol, const Type *function);
/* NULL for void. */
LLVMValueRef generate_call(Generator *generator, const Signature *signature, LLVMValueRef callee,
                           const LLVMValueRef *arguments);

LLVMValueRef receive_parameter(Generator *generator, const Signature *signature,
                               LLVMValueRef function, uint32_t index);
/* `value` is NULL for void, and for a result that is at the function's result address already. */
void generate_return(Generator *generator, const Signature *signature, LLVMValueRef function,
                     LLVMValueRef value);
/* The next variadic argument, from the v_va_list at `list`. */
LLVMValueRef generate_va_arg(Generator *generator, LLVMValueRef list, const Type *type);

#endif
