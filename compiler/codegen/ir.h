/* Questions about any LLVM module, whether Lang or clang made it. */
#ifndef LANGC_COMPILER_CODEGEN_IR_H
#define LANGC_COMPILER_CODEGEN_IR_H

#include "support/vector.h"

#include <llvm-c/Types.h>

typedef VECTOR(LLVMValueRef) IrValues;

/* Its functions and then its variables, declared or defined. */
IrValues ir_globals(Arena *arena, LLVMModuleRef module);
/* The items of one of LLVM's own lists, like llvm.global_ctors; none if `list` is NULL. */
IrValues ir_list_items(Arena *arena, LLVMValueRef list);
bool ir_is_local(LLVMValueRef global);

#endif
