/* Types in LLVM, and moving values in and out of memory.
 *
 * LLVM sees no struct or array types: the MIR has its own layout, so memory is bytes at offsets. */
#ifndef LANGC_COMPILER_CODEGEN_MEMORY_H
#define LANGC_COMPILER_CODEGEN_MEMORY_H

#include "compiler/codegen/generator.h"

/* Of a value that does not live in memory. */
LLVMTypeRef value_type(const Generator *generator, const Type *type);
/* In memory, an integer fills its bytes. */
LLVMTypeRef memory_type(const Generator *generator, const Type *type);
LLVMValueRef to_memory(Generator *generator, LLVMValueRef value, const Type *type);
LLVMValueRef from_memory(Generator *generator, LLVMValueRef value, const Type *type);

typedef struct {
    LLVMValueRef address;
    unsigned alignment;
    bool is_volatile;
} Memory;

Memory allocate(Generator *generator, LLVMTypeRef type, unsigned alignment);
Memory allocate_for(Generator *generator, const Type *type);
Memory memory_at(Generator *generator, Memory base, uint64_t offset);
LLVMValueRef load_raw(Generator *generator, Memory memory, LLVMTypeRef type);
void store_raw(Generator *generator, Memory memory, LLVMValueRef value);
LLVMValueRef load_value(Generator *generator, Memory memory, const Type *type);
/* For a type that lives in memory, `value` is the address of one, apart from `memory`. */
void store_value(Generator *generator, Memory memory, LLVMValueRef value, const Type *type);

/* None of these calls the C library in a freestanding program. */
void copy_memory(Generator *generator, Memory to, Memory from, uint64_t size, bool may_overlap);
void clear_memory(Generator *generator, Memory memory, uint64_t size);

#endif
