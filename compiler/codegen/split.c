#include "compiler/codegen/split.h"

#include "compiler/bridge/modules.h"
#include "compiler/codegen/ir.h"

#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>

/* A part has a third of a second's work or more; each copies the process's memory. */
enum { PART_INSTRUCTIONS = 15000, MOST_PARTS = 4 };

static IrValues definitions_of(const Split *split) {
    IrValues all = {0};
    for (LLVMValueRef value = LLVMGetFirstGlobalAlias(split->module); value;
         value = LLVMGetNextGlobalAlias(value))
        VECTOR_PUSH(split->arena, &all, value);
    IrValues globals = ir_globals(split->arena, split->module);
    FOR_EACH (value, globals)
        if (!LLVMIsDeclaration(*value)) VECTOR_PUSH(split->arena, &all, *value);
    return all;
}

static size_t part_of(const Split *split, LLVMValueRef definition) {
    const size_t *part = pointer_map_get(&split->parts, definition);
    return part ? *part : 0;
}

/* A bit for each part that refers to it. */
static unsigned parts_using(const Split *split, LLVMValueRef value) {
    unsigned parts = 0;
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsAInstruction(user))
            user = LLVMGetBasicBlockParent(LLVMGetInstructionParent(user));
        parts |= LLVMIsAGlobalValue(user) ? 1U << part_of(split, user) : parts_using(split, user);
    }
    return parts;
}

/* A string that one part alone uses goes with that part, and needs no symbol. */
static bool stays_private(const Split *split, LLVMValueRef value) {
    return LLVMIsAGlobalVariable(value) && LLVMGetLinkage(value) == LLVMPrivateLinkage &&
           !LLVMGetSection(value) && !LLVMGetComdat(value) &&
           LLVMIsAConstantDataSequential(LLVMGetInitializer(value)) &&
           __builtin_popcount(parts_using(split, value)) == 1;
}

/* An alias, or a list such as that of __attribute__((retain)), must be beside the definition. */
static bool is_tied(LLVMValueRef user) {
    LLVMUseRef use = LLVMIsAConstantArray(user) ? LLVMGetFirstUse(user) : NULL;
    LLVMValueRef list = use ? LLVMIsAGlobalVariable(LLVMGetUser(use)) : NULL;
    return LLVMIsAGlobalAlias(user) || (list && LLVMGetLinkage(list) == LLVMAppendingLinkage);
}

static bool has_assembly(LLVMValueRef instruction) {
    bool is_call = LLVMIsACallInst(instruction) || LLVMIsAInvokeInst(instruction) ||
                   LLVMGetInstructionOpcode(instruction) == LLVMCallBr;
    return is_call && LLVMIsAInlineAsm(LLVMGetCalledValue(instruction));
}

/* Its instructions. One that is tied to data, or by assembly to whatever that names, is not
 * movable. */
static size_t weigh(LLVMValueRef function, bool *is_movable) {
    size_t weight = 0;
    *is_movable = !LLVMGetComdat(function) && !LLVMGetSection(function) &&
                  (ir_is_local(function) || LLVMGetLinkage(function) == LLVMExternalLinkage);
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use))
        *is_movable &= !is_tied(LLVMGetUser(use));
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
        *is_movable &= !bridge_address_is_taken(block);
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;
             instruction = LLVMGetNextInstruction(instruction), weight++)
            *is_movable &= !has_assembly(instruction);
    }
    return weight;
}

static bool can_cut(const Split *split, IrValues definitions) {
    size_t assembly_size = 0;
    LLVMGetModuleInlineAsm(split->module, &assembly_size);
    if (assembly_size || LLVMGetFirstGlobalIFunc(split->module) ||
        LLVMGetNamedMetadataNumOperands(split->module, "llvm.dbg.cu"))
        return false;
    bool is_library = LLVMGetModuleFlag(split->module, "PIC Level", 9) &&
                      !LLVMGetModuleFlag(split->module, "PIE Level", 9);
    FOR_EACH (value, definitions) {
        size_t name_size = 0;
        LLVMGetValueName2(*value, &name_size);
        if (ir_is_local(*value) &&
            (!name_size || (!LLVMIsAGlobalAlias(*value) && LLVMGetComdat(*value))))
            return false;
        /* -fno-semantic-interposition reaches these by labels that only their own part has. */
        if (is_library && !ir_is_local(*value) &&
            LLVMGetVisibility(*value) == LLVMDefaultVisibility && bridge_is_dso_local(*value))
            return false;
    }
    return true;
}

Split split_plan(Arena *arena, LLVMModuleRef module) {
    static const size_t numbers[MOST_PARTS] = {0, 1, 2, 3};
    Split split = {.arena = arena, .module = module, .count = 1};
    size_t total = 0;
    size_t placed = 0;
    bool is_movable = false;
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function;
         function = LLVMGetNextFunction(function)) {
        size_t weight = weigh(function, &is_movable);
        total += weight;
        placed += is_movable ? 0 : weight;
    }
    size_t count = total >= MOST_PARTS * PART_INSTRUCTIONS ? MOST_PARTS : 2;
    if (total < 2 * PART_INSTRUCTIONS || total - placed < PART_INSTRUCTIONS ||
        !can_cut(&split, definitions_of(&split)))
        return split;
    /* In runs, so that neighbours stay neighbours. */
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function;
         function = LLVMGetNextFunction(function)) {
        size_t weight = weigh(function, &is_movable);
        if (!is_movable || !weight) continue;
        pointer_map_set(arena, &split.parts, function, &numbers[placed * count / total]);
        placed += weight;
    }
    split.count = count;
    return split;
}

void split_keep(const Split *split, size_t part) {
    IrValues definitions = definitions_of(split);
    IrValues strings = {0};
    IrValues others = {0};
    FOR_EACH (value, definitions) {
        IrValues *list = stays_private(split, *value) ? &strings : &others;
        VECTOR_PUSH(split->arena, list, *value);
    }
    FOR_EACH (value, others) {
        if (ir_is_local(*value)) {
            LLVMSetLinkage(*value, LLVMExternalLinkage);
            LLVMSetVisibility(*value, LLVMHiddenVisibility);
        }
        if (part_of(split, *value) != part) bridge_make_declaration(*value);
    }
    FOR_EACH (value, strings) bridge_erase_if_unused(*value);
}

Strings split_locals(const Split *split) {
    Strings names = {0};
    IrValues definitions = definitions_of(split);
    FOR_EACH (value, definitions) {
        size_t size = 0;
        const char *name = LLVMGetValueName2(*value, &size);
        /* That first byte tells LLVM to leave the rest as it is. */
        if (ir_is_local(*value) && !stays_private(split, *value))
            strings_add(split->arena, &names, text_copy(split->arena, name + (*name == '\1')));
    }
    return names;
}
