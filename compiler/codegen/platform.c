#include "compiler/codegen/platform.h"

#include "compiler/codegen/constants.h"
#include "compiler/codegen/globals.h"
#include "compiler/codegen/memory.h"

#include <string.h>

static System system_of(const Generator *generator) {
    return generator->target->platform->system;
}

static bool is_wasi_main(const Generator *generator, const MirGlobal *global) {
    return system_of(generator) == OS_WASI && global->file && global->type->kind == TYPE_FUNCTION &&
           text_equal(global->name, "main");
}

const char *platform_symbol(Generator *generator, const MirGlobal *global) {
    /* Microsoft's own lack %zu and write exponents otherwise; stdio.h makes the same change. */
    static const char formatted[] =
        "printf fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf asprintf "
        "vasprintf scanf fscanf sscanf vscanf vfscanf vsscanf";
    if (system_of(generator) == OS_WINDOWS && !global->file && !generator->is_freestanding &&
        text_is_one_of(global->name, formatted))
        return text_format(&generator->state.arena, "__mingw_%s", global->name);
    return is_wasi_main(generator, global) && global->type->field_count ? "__main_argc_argv"
                                                                        : global->name;
}

/* On Windows the streams are macros that call a function. A constructor makes variables of them. */
static void define_stream(Generator *generator, LLVMValueRef variable, unsigned number) {
    ModuleState *state = &generator->state;
    const char *name =
        text_format(&state->arena, "langc.%s", LLVMGetValueName2(variable, &(size_t){0}));
    LLVMSetValueName2(variable, name, strlen(name));
    bridge_replace_initializer(variable, LLVMConstNull(generator->pointer));
    make_mergeable(generator, variable, LLVMLinkOnceODRLinkage, true);
    Helper helper = helper_begin(generator, text_format(&state->arena, "%s.open", name), NULL, 0);
    LLVMSetUnnamedAddress(helper.function, LLVMGlobalUnnamedAddr); /* so parts may copy it */
    LLVMValueRef argument = LLVMConstInt(generator->int32, number, false);
    LLVMBuildStore(generator->builder,
                   call_library(generator, "__acrt_iob_func", generator->pointer, &argument, 1, 1),
                   variable);
    VECTOR_PUSH(&state->arena, &state->early_constructors, helper_end(generator, helper));
}

void platform_adapt(Generator *generator, const MirGlobal *global, LLVMValueRef value) {
    static const char *const streams[] = {"stdin", "stdout", "stderr"};
    bool may_be_stream =
        system_of(generator) == OS_WINDOWS && !global->file && global->type->kind == TYPE_POINTER;
    for (unsigned i = 0; may_be_stream && i < COUNT_OF(streams); i++)
        if (text_equal(global->name, streams[i])) define_stream(generator, value, i);
    if (is_wasi_main(generator, global) && !global->type->field_count &&
        !is_elsewhere(generator, global))
        LLVMSetVisibility(LLVMAddAlias2(generator->module, LLVMGlobalGetValueType(value), 0, value,
                                        "__main_void"),
                          LLVMHiddenVisibility);
}

static LLVMValueRef standard_error(Generator *generator) {
    MirModule *mir = generator->mir;
    const MirGlobal *stream = mir_global_public(
        mir, "stderr", type_pointer(&mir->types, mir->types.nothing, 0), (Span){0});
    if (stream->needs_compiler) return LLVMConstNull(generator->pointer);
    return LLVMBuildLoad2(generator->builder, generator->pointer, global_address(generator, stream),
                          "");
}

/* One for each file and fault, so that a check passes only its line. */
static LLVMValueRef failure_function(Generator *generator, Fault fault, const SourceFile *file) {
    ModuleState *state = &generator->state;
    const char *key = text_format(&generator->function_arena, "%u %s", fault, file->path);
    LLVMValueRef known = (LLVMValueRef)map_get(&state->failure_functions, key);
    if (known) return known;
    Helper helper = helper_begin(generator, "langc.fail", &generator->int32, 1);
    map_set(&state->arena, &state->failure_functions, text_copy(&state->arena, key),
            helper.function);
    add_function_attributes(generator, helper.function, "noreturn cold noinline");
    LLVMValueRef all_streams = LLVMConstNull(generator->pointer);
    call_library(generator, "fflush", generator->int32, &all_streams, 1, 1);
    LLVMValueRef arguments[] = {
        standard_error(generator), constant_text(generator, "%s:%d: error: %s\n"),
        constant_text(generator, bridge_remap_path(&state->arena, generator->session, file->path)),
        LLVMGetParam(helper.function, 0), constant_text(generator, mir_fault_text(fault))};
    call_library(generator, "fprintf", generator->int32, arguments, COUNT_OF(arguments), 2);
    call_library(generator, "fflush", generator->int32, &all_streams, 1, 1);
    call_library(generator, "abort", generator->nothing, NULL, 0, 0);
    LLVMBuildUnreachable(generator->builder);
    return helper_end(generator, helper);
}

void note_running_call(Generator *generator, Span span) {
    uint64_t bits;
    memcpy(&bits, &span, sizeof bits);
    store_raw(generator,
              (Memory){host_pointer(generator, &generator->mir->context->running_call),
                       _Alignof(Span), false},
              LLVMConstInt(LLVMInt64TypeInContext(generator->context), bits, false));
}

void platform_fail(Generator *generator, Fault fault, Span span) {
    if (generator->view == VIEW_HOST) {
        note_running_call(generator, span);
        LLVMValueRef message = host_pointer(generator, mir_fault_text(fault));
        LLVMBuildCall2(
            generator->builder, LLVMFunctionType(generator->nothing, &generator->pointer, 1, false),
            host_pointer(generator, (const void *)generator->host_fail), &message, 1, "");
    } else if (generator->is_freestanding || system_of(generator) == OS_NONE) {
        call_intrinsic_named(generator, "llvm.trap", NULL, NULL);
    } else {
        Location location = context_locate(generator->mir->context, span.start);
        LLVMValueRef line = LLVMConstInt(generator->int32, location.line, false);
        call_helper(generator, failure_function(generator, fault, location.file), &line);
    }
    LLVMBuildUnreachable(generator->builder);
}
