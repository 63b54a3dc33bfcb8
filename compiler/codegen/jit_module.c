#include "compiler/codegen/jit_module.h"

#include "compiler/bridge/session.h"
#include "compiler/codegen/ir.h"
#include "compiler/codegen/symbols.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <stdlib.h>

typedef struct {
    unsigned long long priority;
    unsigned index;
    LLVMValueRef function;
} Entry;

static int by_priority(const void *left, const void *right) {
    const Entry *first = left;
    const Entry *second = right;
    if (first->priority != second->priority) return first->priority < second->priority ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

/* Replaces a list of constructors or destructors by a function that calls them. */
static void list_to_function(Arena *arena, LLVMModuleRef module, const char *list_name,
                             const char *name, bool is_backwards) {
    VECTOR(Entry) entries = {0};
    LLVMValueRef list = LLVMGetNamedGlobal(module, list_name);
    IrValues items = ir_list_items(arena, list);
    for (unsigned i = 0; i < items.count; i++) {
        LLVMValueRef priority = LLVMIsAConstantInt(LLVMGetAggregateElement(items.items[i], 0));
        LLVMValueRef function = LLVMGetAggregateElement(items.items[i], 1);
        if (priority && !LLVMIsNull(function))
            VECTOR_PUSH(arena, &entries, {LLVMConstIntGetZExtValue(priority), i, function});
    }
    if (entries.count) qsort(entries.items, entries.count, sizeof(Entry), by_priority);
    if (list) LLVMDeleteGlobal(list);
    if (!entries.count) return;

    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, false);
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
    LLVMPositionBuilderAtEnd(
        builder, LLVMAppendBasicBlockInContext(context, LLVMAddFunction(module, name, type), ""));
    for (size_t i = 0; i < entries.count; i++)
        LLVMBuildCall2(builder, type,
                       entries.items[is_backwards ? entries.count - 1 - i : i].function, NULL, 0,
                       "");
    LLVMBuildRetVoid(builder);
    LLVMDisposeBuilder(builder);
}

static void prepare_global(LLVMValueRef global) {
    /* Each group would be a section, and ORC takes time in the square of a chain of sections. */
    LLVMSetComdat(global, NULL);
    if (!LLVMIsDeclaration(global)) return;
    /* What the JIT finds elsewhere may be any distance away. */
    LLVMSetVisibility(global, LLVMDefaultVisibility);
    bridge_set_dso_local(global, false);
}

static bool has_own_section(LLVMValueRef global) {
    const char *section = LLVMGetSection(global);
    return section && *section && !text_starts_with(section, ".text") &&
           !text_is_one_of(section, SECTION_UNITS " llvm.metadata");
}

/* The JIT does not lay out sections, resolve indirect functions, or give constructors `argv`. */
static bool needs_link(Arena *arena, LLVMModuleRef module) {
    bool is_needed = LLVMGetFirstGlobalIFunc(module);
    IrValues globals = ir_globals(arena, module);
    FOR_EACH (global, globals) is_needed |= has_own_section(*global);
    IrValues constructors = ir_list_items(arena, LLVMGetNamedGlobal(module, "llvm.global_ctors"));
    FOR_EACH (item, constructors) {
        LLVMValueRef function = LLVMIsAFunction(LLVMGetAggregateElement(*item, 1));
        is_needed |= function && LLVMCountParams(function);
    }
    return is_needed;
}

void jit_module_prepare(LLVMModuleRef module) {
    Arena arena = {0};
    if (needs_link(&arena, module)) {
        LLVMTypeRef byte = LLVMInt8TypeInContext(LLVMGetModuleContext(module));
        LLVMSetInitializer(LLVMAddGlobal(module, byte, SYMBOL_NEEDS_LINK), LLVMConstNull(byte));
    } else {
        list_to_function(&arena, module, "llvm.global_ctors", SYMBOL_CONSTRUCT, false);
        list_to_function(&arena, module, "llvm.global_dtors", SYMBOL_DESTRUCT, true);
        IrValues globals = ir_globals(&arena, module);
        FOR_EACH (global, globals) prepare_global(*global);
    }
    arena_release(&arena);
}

Bytes jit_module_prepare_bytes(Bytes module) {
    LLVMModuleRef parsed;
    char *problem;
    if (LLVMParseIRInContext2(
            LLVMContextCreate(),
            LLVMCreateMemoryBufferWithMemoryRange(module.data, module.size, "", true), &parsed,
            &problem) ||
        LLVMVerifyModule(parsed, LLVMReturnStatusAction, NULL))
        return module;
    jit_module_prepare(parsed);
    LLVMMemoryBufferRef written = LLVMWriteBitcodeToMemoryBuffer(parsed);
    /* A copy has a NUL after it. */
    written = LLVMCreateMemoryBufferWithMemoryRangeCopy(LLVMGetBufferStart(written),
                                                        LLVMGetBufferSize(written), "");
    return (Bytes){LLVMGetBufferStart(written), LLVMGetBufferSize(written)};
}
