#include "compiler/mir/mir.h"

#include "compiler/mir/constant.h"
#include "support/path.h"

MirModule *mir_module_new(Arena *arena, Context *context, const Machine *target) {
    MirModule *module = ARENA_NEW(arena, MirModule);
    module->arena = arena;
    module->context = context;
    types_open(&module->types, arena, target);
    return module;
}

MirFile *mir_file_new(MirModule *module, const SourceFile *source) {
    MirFile *file = ARENA_NEW(module->arena, MirFile);
    file->source = source;
    if (source) file->name = path_name(source->real_path);
    return file;
}

MirGlobal *mir_global_new(MirModule *module, const Type *type, Span span) {
    MirGlobal *global = ARENA_NEW(module->arena, MirGlobal);
    *global = (MirGlobal){.type = type,
                          .span = span,
                          .id = (uint32_t)module->globals.count,
                          .linkage = LINKAGE_LOCAL};
    VECTOR_PUSH(module->arena, &module->globals, global);
    return global;
}

MirGlobal *mir_global_public(MirModule *module, const char *name, const Type *type, Span span) {
    MirGlobal *global = (MirGlobal *)map_get(&module->public_globals, name);
    /* A declaration may since have been given a private definition. */
    if (global && global->linkage == LINKAGE_PUBLIC) return global;
    global = mir_global_new(module, type, span);
    global->name = name;
    global->linkage = LINKAGE_PUBLIC;
    map_set(module->arena, &module->public_globals, name, global);
    return global;
}

void mir_needs_compiler(MirModule *module, MirGlobal *global) {
    if (global->needs_compiler) return;
    VECTOR(MirGlobal *) marked = {0};
    global->needs_compiler = true;
    VECTOR_PUSH(module->arena, &marked, global);
    for (size_t i = 0; i < marked.count; i++) {
        FOR_EACH (user, marked.items[i]->users) {
            if ((*user)->needs_compiler) continue;
            (*user)->needs_compiler = true;
            VECTOR_PUSH(module->arena, &marked, *user);
        }
    }
}

void mir_note_use(MirModule *module, MirGlobal *user, MirGlobal *used) {
    if (used->users.count && used->users.items[used->users.count - 1] == user) return;
    VECTOR_PUSH(module->arena, &used->users, user);
    VECTOR_PUSH(module->arena, &user->uses, used);
    if (used->needs_compiler) mir_needs_compiler(module, user);
}

void mir_note_uses(MirModule *module, MirGlobal *user, const Constant *constant) {
    while (constant->kind == CONSTANT_PART) constant = constant->base;
    if (constant->kind == CONSTANT_GLOBAL) mir_note_use(module, user, constant->global);
    else if (constant->kind == CONSTANT_TYPE) mir_needs_compiler(module, user);
    for (size_t i = 0; constant->kind == CONSTANT_AGGREGATE && i < constant->count; i++)
        mir_note_uses(module, user, constant->parts[i]);
}

unsigned mir_operand_count(MirOperation operation) {
#define OPERAND_COUNT(name, text, operands) operands,
    static const uint8_t counts[] = {MIR_OPERATIONS(OPERAND_COUNT)};
    return counts[operation];
}

const char *mir_fault_text(Fault fault) {
#define FAULT_TEXT(name, text) text,
    static const char *const texts[] = {MIR_FAULTS(FAULT_TEXT)};
    return texts[fault];
}

MirGlobal *callee_of(const MirInstruction *code, const MirInstruction *call) {
    const MirInstruction *callee = &code[call->a];
    MirGlobal *global = callee->operation == MIR_CONSTANT ? constant_root(callee->constant) : NULL;
    return global && global->type->kind == TYPE_FUNCTION ? global : NULL;
}
