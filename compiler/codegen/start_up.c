#include "compiler/codegen/start_up.h"

#include "compiler/codegen/globals.h"
#include "compiler/codegen/ir.h"
#include "compiler/codegen/symbols.h"
#include "compiler/mir/identity.h"

/* Goes on in a new block if the flag was not set, and sets it. Returns the block for otherwise. */
static LLVMBasicBlockRef begin_once(Generator *generator, const char *flag_name) {
    LLVMBuilderRef builder = generator->builder;
    LLVMValueRef flag = add_variable(generator, flag_name, LLVMConstNull(generator->byte));
    make_mergeable(generator, flag, LLVMLinkOnceODRLinkage, false);
    LLVMBasicBlockRef first_time = append_block(generator);
    LLVMBasicBlockRef after = append_block(generator);
    LLVMBuildCondBr(
        builder, LLVMBuildIsNull(builder, LLVMBuildLoad2(builder, generator->byte, flag, ""), ""),
        first_time, after);
    LLVMPositionBuilderAtEnd(builder, first_time);
    LLVMBuildStore(builder, LLVMConstInt(generator->byte, 1, false), flag);
    return after;
}

static LLVMValueRef start_function(Generator *generator) {
    Helper helper = helper_begin(generator, "langc.start", NULL, 0);
    FOR_EACH (file, generator->mir->files) {
        if (!(*file)->start_up.count) continue;
        LLVMBasicBlockRef after =
            begin_once(generator, text_format(&generator->state.arena, "langc.started.%s",
                                              file_identity(generator->mir, *file)));
        FOR_EACH (function, (*file)->start_up) {
            LLVMValueRef unit = global_address(generator, *function);
            /* Inlining thousands of them into one function would take quadratic time. */
            if ((*file)->start_up.count > 1) add_function_attributes(generator, unit, "noinline");
            call_helper(generator, unit, NULL);
        }
        LLVMBuildBr(generator->builder, after);
        LLVMPositionBuilderAtEnd(generator->builder, after);
    }
    return helper_end(generator, helper);
}

static LLVMValueRef add_to_table(Generator *generator, const char *name, LLVMValueRef value,
                                 char place) {
    LLVMValueRef entry = add_variable(generator, name, value);
    /* On Windows, --gc-sections drops any group that nothing refers to. */
    if (place == 'm') LLVMSetVisibility(entry, LLVMHiddenVisibility);
    else make_mergeable(generator, entry, LLVMWeakODRLinkage, true);
    LLVMSetGlobalConstant(entry, true); /* so that firmware has it in flash */
    LLVMSetAlignment(entry, generator->facts.pointer_size);
    LLVMSetSection(entry, format_of(generator) == FORMAT_COFF
                              ? text_format(&generator->state.arena, ".langc$%c", place)
                              : SECTION_UNITS);
    VECTOR_PUSH(&generator->state.arena, &generator->state.kept, entry);
    return entry;
}

/* On Windows the linker sorts sections by what follows the $; elsewhere it defines these names. */
static LLVMValueRef table_bound(Generator *generator, bool is_end) {
    const char *name = is_end ? "__stop_" SECTION_UNITS : "__start_" SECTION_UNITS;
    if (format_of(generator) == FORMAT_COFF)
        return add_to_table(generator, name, LLVMConstNull(generator->pointer), is_end ? 'z' : 'a');
    LLVMValueRef bound = LLVMAddGlobal(generator->module, generator->pointer, name);
    LLVMSetLinkage(bound, LLVMExternalWeakLinkage);
    LLVMSetVisibility(bound, LLVMHiddenVisibility);
    return bound;
}

static LLVMValueRef define_run_units(Generator *generator) {
    LLVMBuilderRef builder = generator->builder;
    Helper helper = helper_begin(generator, MIR_RUN_UNITS, NULL, 0);
    make_mergeable(generator, helper.function, LLVMWeakODRLinkage, true);
    LLVMValueRef entries[2] = {table_bound(generator, false)};
    LLVMValueRef end = table_bound(generator, true);
    LLVMBasicBlockRef sources[2] = {LLVMGetInsertBlock(builder), append_block(generator)};
    LLVMBasicBlockRef test = append_block(generator);
    LLVMBasicBlockRef done = append_block(generator);
    /* To LLVM the table's start is one pointer, and what follows it could be anything. */
    LLVMValueRef slot = LLVMBuildAlloca(builder, generator->pointer, "");
    if (format_of(generator) == FORMAT_COFF)
        entries[0] = LLVMConstGEP2(generator->pointer, entries[0],
                                   &(LLVMValueRef){size_constant(generator, 1)}, 1);
    LLVMSetVolatile(LLVMBuildStore(builder, entries[0], slot), true);
    entries[0] = LLVMBuildLoad2(builder, generator->pointer, slot, "");
    LLVMSetVolatile(entries[0], true);
    LLVMBuildBr(builder, test);

    LLVMPositionBuilderAtEnd(builder, test);
    LLVMValueRef entry = LLVMBuildPhi(builder, generator->pointer, "");
    LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntULT, entry, end, ""), sources[1], done);
    LLVMPositionBuilderAtEnd(builder, sources[1]);
    LLVMBuildCall2(builder, LLVMGlobalGetValueType(helper.function),
                   LLVMBuildLoad2(builder, generator->pointer, entry, ""), NULL, 0, "");
    entries[1] = LLVMBuildGEP2(builder, generator->pointer, entry,
                               &(LLVMValueRef){size_constant(generator, 1)}, 1, "");
    LLVMBuildBr(builder, test);
    LLVMAddIncoming(entry, entries, sources, 2);
    LLVMPositionBuilderAtEnd(builder, done);
    return helper_end(generator, helper);
}

void start_up_generate(Generator *generator) {
    MirModule *mir = generator->mir;
    ModuleState *state = &generator->state;
    LLVMValueRef run_units = define_run_units(generator);
    const MirGlobal *declared = map_get(&mir->public_globals, MIR_RUN_UNITS);
    if (declared && declared->users.count)
        make_mergeable(generator,
                       add_variable(generator, SYMBOL_RUNS_UNITS, LLVMConstNull(generator->byte)),
                       LLVMWeakODRLinkage, true);
    bool has_units = false;
    FOR_EACH (file, mir->files) has_units |= (*file)->start_up.count > 0;
    if (!has_units) return;
    const char *identity = file_identity(generator->mir, mir->files.items[mir->files.count - 1]);
    add_to_table(generator, text_format(&state->arena, SYMBOL_UNITS_PREFIX "%s", identity),
                 start_function(generator), 'm');
    if (generator->target->platform->libc != LIBC_NONE) state->constructor = run_units;
}

/* After the items that imported C headers have put in it. */
static LLVMValueRef add_list(Generator *generator, const char *name, LLVMValueRef *items,
                             size_t count) {
    Arena *arena = &generator->state.arena;
    LLVMValueRef list = LLVMGetNamedGlobal(generator->module, name);
    IrValues all = ir_list_items(arena, list);
    if (list) LLVMDeleteGlobal(list);
    for (size_t i = 0; i < count; i++) VECTOR_PUSH(arena, &all, items[i]);
    list =
        add_variable(generator, name, LLVMConstArray2(LLVMTypeOf(items[0]), all.items, all.count));
    LLVMSetLinkage(list, LLVMAppendingLinkage);
    return list;
}

static LLVMValueRef constructor_entry(Generator *generator, unsigned priority,
                                      LLVMValueRef function) {
    LLVMValueRef parts[] = {LLVMConstInt(generator->int32, priority, false), function,
                            LLVMConstNull(generator->pointer)};
    return LLVMConstStructInContext(generator->context, parts, COUNT_OF(parts), false);
}

void start_up_finish(Generator *generator) {
    enum { EARLY = 100, ORDINARY = 65535 };
    ModuleState *state = &generator->state;
    VECTOR(LLVMValueRef) entries = {0};
    FOR_EACH (function, state->early_constructors)
        VECTOR_PUSH(&state->arena, &entries, constructor_entry(generator, EARLY, *function));
    if (state->constructor)
        VECTOR_PUSH(&state->arena, &entries,
                    constructor_entry(generator, ORDINARY, state->constructor));
    if (entries.count) add_list(generator, "llvm.global_ctors", entries.items, entries.count);
    if (state->kept.count)
        LLVMSetSection(add_list(generator, "llvm.used", state->kept.items, state->kept.count),
                       "llvm.metadata");
}
