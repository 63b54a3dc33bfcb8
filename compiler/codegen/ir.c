#include "compiler/codegen/ir.h"

#include <llvm-c/Core.h>

IrValues ir_globals(Arena *arena, LLVMModuleRef module) {
    IrValues all = {0};
    for (LLVMValueRef value = LLVMGetFirstFunction(module); value;
         value = LLVMGetNextFunction(value))
        VECTOR_PUSH(arena, &all, value);
    for (LLVMValueRef value = LLVMGetFirstGlobal(module); value; value = LLVMGetNextGlobal(value))
        VECTOR_PUSH(arena, &all, value);
    return all;
}

IrValues ir_list_items(Arena *arena, LLVMValueRef list) {
    IrValues items = {0};
    LLVMValueRef array = list ? LLVMGetInitializer(list) : NULL;
    LLVMValueRef item;
    while (array && (item = LLVMGetAggregateElement(array, (unsigned)items.count)))
        VECTOR_PUSH(arena, &items, item);
    return items;
}

bool ir_is_local(LLVMValueRef global) {
    return LLVMGetLinkage(global) == LLVMInternalLinkage ||
           LLVMGetLinkage(global) == LLVMPrivateLinkage;
}
