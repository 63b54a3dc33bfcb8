#include "compiler/codegen/globals.h"

#include "compiler/codegen/calls.h"
#include "compiler/codegen/constants.h"
#include "compiler/codegen/debug.h"
#include "compiler/codegen/function.h"
#include "compiler/codegen/ir.h"
#include "compiler/codegen/memory.h"
#include "compiler/codegen/platform.h"
#include "compiler/context/diagnostics.h"
#include "compiler/mir/identity.h"

#include <llvm-c/Comdat.h>

#include <string.h>

bool is_elsewhere(const Generator *generator, const MirGlobal *global) {
    const ProgramSettings *settings = &generator->settings;
    if (!global->file || global->linkage != LINKAGE_PUBLIC) return false;
    return settings->part ? global->file != settings->part
                          : pointer_map_get(&settings->apart, global->file) != NULL;
}

static void set_visibility(Generator *generator, LLVMValueRef global, bool is_hidden) {
    if (is_hidden || format_of(generator) == FORMAT_WASM)
        LLVMSetVisibility(global, LLVMHiddenVisibility);
    else if (!generator->facts.is_for_shared_library || format_of(generator) == FORMAT_COFF)
        bridge_set_dso_local(global, true);
}

void make_mergeable(Generator *generator, LLVMValueRef global, LLVMLinkage linkage,
                    bool is_hidden) {
    LLVMSetLinkage(global, linkage);
    LLVMSetComdat(
        global, LLVMGetOrInsertComdat(generator->module, LLVMGetValueName2(global, &(size_t){0})));
    set_visibility(generator, global, is_hidden || generator->facts.hides_symbols);
}

LLVMValueRef add_variable(Generator *generator, const char *name, LLVMValueRef value) {
    LLVMValueRef variable = LLVMAddGlobal(generator->module, LLVMTypeOf(value), name);
    LLVMSetInitializer(variable, value);
    return variable;
}

static void put_in_group(Generator *generator, LLVMValueRef value, const MirGlobal *global) {
    const char *name = text_format(&generator->state.arena, "langc.%s.%s",
                                   file_identity(generator->mir, global->file), global->name);
    LLVMSetComdat(value, LLVMGetOrInsertComdat(generator->module, name));
    if (format_of(generator) != FORMAT_COFF) return;
    /* There, a group goes by the name of one of its symbols. */
    LLVMValueRef leader =
        add_variable(generator, name, LLVMConstNull(LLVMArrayType2(generator->byte, 0)));
    LLVMSetGlobalConstant(leader, true);
    make_mergeable(generator, leader, LLVMWeakODRLinkage, true);
    VECTOR_PUSH(&generator->state.arena, &generator->state.kept, leader); /* through LTO */
}

static bool is_private_function(const MirGlobal *global) {
    return global->linkage == LINKAGE_FILE && global->type->kind == TYPE_FUNCTION;
}

static void set_linkage(Generator *generator, LLVMValueRef value, const MirGlobal *global) {
    if (generator->view == VIEW_HOST) {
        bridge_set_dso_local(value, true);
    } else if (is_elsewhere(generator, global)) {
        LLVMSetLinkage(value, LLVMAvailableExternallyLinkage);
    } else if (global->linkage == LINKAGE_PUBLIC) {
        put_in_group(generator, value, global);
    } else if (global->linkage != LINKAGE_LOCAL && !is_private_function(global)) {
        make_mergeable(generator, value, LLVMLinkOnceODRLinkage, false);
    } else {
        LLVMSetLinkage(value, global->name ? LLVMInternalLinkage : LLVMPrivateLinkage);
        if (global->is_constant) LLVMSetUnnamedAddress(value, LLVMGlobalUnnamedAddr);
    }
}

static const char *stem_of(Arena *arena, const MirGlobal *global) {
    const char *method = strstr(global->name, "(_.");
    const char *name = method ? method + strlen("(_.") : global->name;
    size_t length = strcspn(name, "()");
    return length ? text_slice(arena, name, length) : "operator";
}

static const char *instance_symbol(Generator *generator, const MirGlobal *global) {
    Arena *arena = &generator->state.arena;
    Strings words = {0};
    FOR_EACH (file, global->sources)
        strings_add(arena, &words, file_identity(generator->mir, *file));
    strings_sort(words);
    strings_add(arena, &words, text_format(arena, "%u %s", global->ordinal, global->name));
    return text_format(arena, "%s.%s", stem_of(arena, global), identity_of_words(arena, words));
}

/* No name but a public one can be a C name, so none takes the place of a library's function. */
static const char *symbol_of(Generator *generator, const MirGlobal *global) {
    Arena *arena = &generator->state.arena;
    if (generator->view == VIEW_HOST) return codegen_host_symbol(arena, global);
    if (global->linkage == LINKAGE_PUBLIC) return platform_symbol(generator, global);
    if (global->linkage == LINKAGE_FILE)
        return text_format(arena, "%s.%u.%s", global->name ? global->name : "temporary",
                           global->ordinal, file_identity(generator->mir, global->file));
    if (global->linkage == LINKAGE_INSTANCE) return instance_symbol(generator, global);
    if (!global->name) return "";
    return text_format(arena, "%s.%zu", stem_of(arena, global),
                       generator->state.addresses.map.count);
}

static void check_agreement(Generator *generator, const MirGlobal *global, LLVMValueRef known) {
    bool is_function = global->type->kind == TYPE_FUNCTION;
    if (!LLVMIsDeclaration(known))
        error_at(generator->mir->context, global->span, "a C header defines `%s` too",
                 global->name);
    else if (is_function &&
             LLVMGlobalGetValueType(known) != signature_of_declared(generator, global->type)->type)
        error_at(generator->mir->context, global->span, "C uses `%s` as a function of another type",
                 global->name);
}

static LLVMValueRef declare(Generator *generator, const MirGlobal *global) {
    const char *symbol = symbol_of(generator, global);
    /* Generated code, or a header's, may have used the same name already. */
    LLVMValueRef known =
        (global->type->kind == TYPE_FUNCTION ? LLVMGetNamedFunction
                                             : LLVMGetNamedGlobal)(generator->module, symbol);
    if (known && global->file) check_agreement(generator, global, known);
    if (known && (!global->file || !generator->mir->context->error_count)) return known;
    if (global->type->kind == TYPE_FUNCTION)
        return declare_function(generator, symbol, global->type);
    LLVMValueRef variable =
        LLVMAddGlobal(generator->module,
                      LLVMArrayType2(generator->byte, size_of(generator, global->type)), symbol);
    LLVMSetAlignment(variable, alignment_of(generator, global->type));
    return variable;
}

LLVMValueRef global_address(Generator *generator, const MirGlobal *global) {
    if (generator->view == VIEW_HOST && global->host_address)
        return host_pointer(generator, global->host_address);
    ModuleState *state = &generator->state;
    LLVMValueRef value = pointer_map_get(&state->addresses, global);
    if (value) return value;
    value = global->c_declaration ? bridge_c_address(generator->session, global->c_declaration)
                                  : declare(generator, global);
    pointer_map_set(&state->arena, &state->addresses, global, value);
    if (codegen_has_body(generator, global)) VECTOR_PUSH(&state->arena, &state->pending, global);
    if (global->file && global->linkage == LINKAGE_PUBLIC && generator->view == VIEW_TARGET)
        set_visibility(generator, value, generator->facts.hides_symbols);
    if (generator->view == VIEW_TARGET && global->linkage == LINKAGE_PUBLIC)
        platform_adapt(generator, global, value);
    return value;
}

static void define_variable(Generator *generator, const MirGlobal *global, LLVMValueRef variable) {
    /* The JIT looks each one up, and two of no size could not be told apart. */
    bool needs_byte = generator->view == VIEW_HOST && !size_of(generator, global->type);
    bridge_replace_initializer(variable, needs_byte ? LLVMConstNull(generator->byte)
                                         : global->value
                                             ? constant_image(generator, global->value)
                                             : LLVMConstNull(LLVMGlobalGetValueType(variable)));
    LLVMSetGlobalConstant(variable, global->is_constant);
    debug_variable(generator, global, variable);
}

static bool is_only_called(LLVMValueRef function) {
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef call = LLVMIsACallInst(LLVMGetUser(use));
        if (!call || use != LLVMGetOperandUse(call, (unsigned)LLVMGetNumOperands(call) - 1))
            return false;
    }
    return true;
}

void globals_define_pending(Generator *generator) {
    ModuleState *state = &generator->state;
    for (size_t i = 0; i < state->pending.count; i++) {
        const MirGlobal *global = state->pending.items[i];
        const MirAttributes *attributes = &global->attributes;
        LLVMValueRef value = pointer_map_get(&state->addresses, global);
        set_linkage(generator, value, global);
        if (attributes->alignment > alignment_of(generator, global->type))
            LLVMSetAlignment(value, attributes->alignment);
        if (attributes->section && generator->view == VIEW_TARGET &&
            !is_elsewhere(generator, global)) {
            LLVMSetSection(value, attributes->section);
            VECTOR_PUSH(&state->arena, &state->kept, value);
        }
        if (global->type->kind == TYPE_FUNCTION) function_define(generator, global, value);
        else define_variable(generator, global, value);
    }
    /* A copy in each object optimises better, and only its address could tell. */
    FOR_EACH (global, state->pending) {
        LLVMValueRef value = pointer_map_get(&state->addresses, *global);
        if (generator->view == VIEW_TARGET && is_private_function(*global) &&
            !is_only_called(value))
            make_mergeable(generator, value, LLVMLinkOnceODRLinkage, true);
    }
    state->pending.count = 0;
}

static bool is_local_with_identity(LLVMValueRef global) {
    return ir_is_local(global) && LLVMGetUnnamedAddress(global) != LLVMGlobalUnnamedAddr &&
           !(LLVMIsAFunction(global) && is_only_called(global));
}

bool globals_can_be_copied(Generator *generator) {
    IrValues globals = ir_globals(&generator->state.arena, generator->module);
    FOR_EACH (global, globals)
        if (is_local_with_identity(*global)) return false;
    return true;
}
