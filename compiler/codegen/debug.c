#include "compiler/codegen/debug_types.h"
#include "compiler/codegen/memory.h"

#include <llvm-c/Support.h>
#include <string.h>

/* Debuggers and LLVM walk scopes by recursion. */
enum { SCOPE_DEPTH_LIMIT = 1000 };

static const char *remapped(Generator *generator, const char *path) {
    return bridge_remap_path(&generator->state.arena, generator->session, path);
}

static LLVMMetadataRef file_of(Generator *generator, const SourceFile *source) {
    DebugInfo *debug = generator->debug;
    LLVMMetadataRef file = pointer_map_get(&debug->files, source);
    if (file) return file;
    const char *path = remapped(generator, source->path);
    const char *folder = remapped(generator, generator->facts.compilation_folder);
    file = LLVMDIBuilderCreateFile(debug->builder, path, strlen(path), folder, strlen(folder));
    pointer_map_set(&generator->state.arena, &debug->files, source, file);
    return file;
}

void debug_open(Generator *generator, const SourceFile *source) {
    const ClangFacts *facts = &generator->facts;
    if (facts->debug == CLANG_DEBUG_NONE) return;
    DebugInfo *debug = generator->debug = ARENA_NEW(&generator->state.arena, DebugInfo);

    /* LLVM-C cannot say, as clang does, that a unit needs no index of names. */
    LLVMParseCommandLineOptions(2, (const char *[]){"langc", "-accel-tables=Disable"}, "");
    debug->builder = LLVMCreateDIBuilder(generator->module);
    debug->main_file = file_of(generator, source);
    debug->unit = LLVMDIBuilderCreateCompileUnit(
        debug->builder, LLVMDWARFSourceLanguageC11, debug->main_file, "langc", strlen("langc"),
        facts->is_optimised, "", 0, 0, facts->split_debug_file, strlen(facts->split_debug_file),
        debug_wants_names(generator) ? LLVMDWARFEmissionFull : LLVMDWARFEmissionLineTablesOnly, 0,
        false, false, "", 0, "", 0);
}

void debug_finish(Generator *generator) {
    if (!generator->debug) return;
    debug_finish_types(generator);
    LLVMDIBuilderFinalize(generator->debug->builder);
    LLVMDisposeDIBuilder(generator->debug->builder);
    static const char flag[] = "Debug Info Version";
    if (LLVMGetModuleFlag(generator->module, flag, strlen(flag)))
        return; /* clang's, for CodeView */
    LLVMAddModuleFlag(
        generator->module, LLVMModuleFlagBehaviorWarning, flag, strlen(flag),
        LLVMValueAsMetadata(LLVMConstInt(generator->int32, LLVMDebugMetadataVersion(), false)));
}

static LLVMMetadataRef no_expression(const Generator *generator) {
    return LLVMDIBuilderCreateExpression(generator->debug->builder, NULL, 0);
}

void debug_variable(Generator *generator, const MirGlobal *global, LLVMValueRef variable) {
    if (!debug_wants_names(generator) || !global->name) return;
    DebugInfo *debug = generator->debug;
    Location location = context_locate(generator->mir->context, global->span.start);
    LLVMMetadataRef description = LLVMDIBuilderCreateGlobalVariableExpression(
        debug->builder, debug->unit, global->name, strlen(global->name), "", 0,
        file_of(generator, location.file), location.line, debug_type(generator, global->type),
        global->linkage != LINKAGE_PUBLIC, no_expression(generator), NULL, 0);
    LLVMGlobalSetMetadata(variable,
                          LLVMGetMDKindIDInContext(generator->context, "dbg", sizeof "dbg" - 1),
                          description);
}

void debug_function_begin(Generator *generator, const MirGlobal *global, LLVMValueRef function) {
    DebugInfo *debug = generator->debug;
    if (!debug) return;
    Location location = context_locate(generator->mir->context, global->span.start);
    debug->source = location.file;
    debug->file = file_of(generator, location.file);
    LLVMMetadataRef type =
        debug_wants_names(generator)
            ? debug_type(generator, global->type)
            : LLVMDIBuilderCreateSubroutineType(debug->builder, NULL, NULL, 0, LLVMDIFlagZero);
    LLVMMetadataRef scope = LLVMDIBuilderCreateFunction(
        debug->builder, debug->file, global->name, strlen(global->name), "", 0, debug->file,
        location.line, type, global->linkage != LINKAGE_PUBLIC, true, location.line,
        LLVMDIFlagPrototyped, generator->facts.is_optimised);
    LLVMSetSubprogram(function, scope);
    debug->current = (DebugScope){scope, 0};
    debug->line = location.line;
}

static LLVMMetadataRef location_here(const Generator *generator) {
    return LLVMDIBuilderCreateDebugLocation(generator->context, generator->debug->line,
                                            generator->debug->column,
                                            generator->debug->current.scope, NULL);
}

static void nest_scope(Generator *generator) {
    DebugInfo *debug = generator->debug;
    if (debug->current.depth == SCOPE_DEPTH_LIMIT || !debug_wants_names(generator)) return;
    debug->current.scope = LLVMDIBuilderCreateLexicalBlock(debug->builder, debug->current.scope,
                                                           debug->file, debug->line, debug->column);
    debug->current.depth++;
}

void debug_instruction(Generator *generator, const MirInstruction *instruction) {
    DebugInfo *debug = generator->debug;
    MirOperation operation = instruction->operation;
    if (operation == MIR_CONSTANT || operation == MIR_LABEL) return;
    Location location = context_locate(generator->mir->context, instruction->span.start);
    /* Code that comes from another file keeps the line that brought it in. */
    if (instruction->span.start && location.file == debug->source) {
        debug->line = location.line;
        debug->column = location.offset < UINT16_MAX ? (unsigned)location.offset + 1 : 0;
    }
    if (operation == MIR_ENTER) VECTOR_PUSH(&generator->state.arena, &debug->outer, debug->current);
    if (operation == MIR_ENTER || (operation == MIR_NAME && instruction->name->shadows))
        nest_scope(generator);
    if (operation == MIR_LEAVE) debug->current = debug->outer.items[--debug->outer.count];
    /* Code with no location is the prologue, which a breakpoint on the function comes after. */
    bool is_prologue =
        operation == MIR_PARAMETER || (operation == MIR_NAME && instruction->name->parameter);
    LLVMSetCurrentDebugLocation2(generator->builder, is_prologue ? NULL : location_here(generator));
}

void debug_name(Generator *generator, const MirInstruction *instruction, LLVMValueRef value) {
    enum { OPERATION_DEREFERENCE = 6 };
    DebugInfo *debug = generator->debug;
    const MirName *name = instruction->name;
    const Type *type = instruction->type;
    if (type->is_scalable || (type_is_address(type) && type->element->is_scalable)) return;
    LLVMMetadataRef expression = no_expression(generator);
    bool is_own_slot = name->kind == NAME_STORAGE && LLVMIsAAllocaInst(value);
    if (!is_own_slot) {
        Memory slot = allocate_for(generator, type);
        store_value(generator, slot, value, type);
        value = slot.address;
    }
    /* A name for a place shows what is there. */
    if (name->kind != NAME_VALUE) type = type->element;
    if (name->kind != NAME_VALUE && !is_own_slot)
        expression =
            LLVMDIBuilderCreateExpression(debug->builder, &(uint64_t){OPERATION_DEREFERENCE}, 1);
    size_t length = strlen(name->text);
    LLVMMetadataRef described = debug_type(generator, type);
    LLVMMetadataRef variable =
        name->parameter
            ? LLVMDIBuilderCreateParameterVariable(debug->builder, debug->current.scope, name->text,
                                                   length, name->parameter, debug->file,
                                                   debug->line, described, false, LLVMDIFlagZero)
            : LLVMDIBuilderCreateAutoVariable(debug->builder, debug->current.scope, name->text,
                                              length, debug->file, debug->line, described, false,
                                              LLVMDIFlagZero, 0);
    LLVMDIBuilderInsertDeclareRecordAtEnd(debug->builder, value, variable, expression,
                                          location_here(generator),
                                          LLVMGetInsertBlock(generator->builder));
}
