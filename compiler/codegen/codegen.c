#include "compiler/codegen/debug.h"
#include "compiler/codegen/globals.h"
#include "compiler/codegen/jit_module.h"
#include "compiler/codegen/start_up.h"
#include "compiler/context/diagnostics.h"
#include "support/report.h"

#include <llvm-c/Analysis.h>
#include <string.h>

static Generator *generator_new(Arena *arena, Strings step, const Target *target,
                                const char *caseless_folder, View view) {
    Generator *generator = ARENA_NEW(arena, Generator);
    *generator = (Generator){.arena = arena, .target = target, .view = view};
    generator->session = bridge_session_open(arena, step, caseless_folder, &generator->facts);
    return generator->session ? generator : NULL;
}

/* compiler-rt has its functions only where there are 128-bit integers. */
static bool lacks_float128(const Target *target) {
    return target->architecture == &arch_i686 && target->platform->libc == LIBC_MUSL;
}

Generator *codegen_open(Arena *arena, Strings step, const Target *target,
                        const char *caseless_folder, Request *request) {
    Generator *generator = generator_new(arena, step, target, caseless_folder, VIEW_TARGET);
    if (!generator) return NULL;
    const ClangFacts *facts = &generator->facts;
    *request = (Request){
        .kind = (RequestKind)facts->action,
        .output = facts->output,
        .session = generator->session,
        .include_folders = facts->include_folders,
        .is_optimised = facts->is_optimised,
        .has_debug_information = facts->debug != CLANG_DEBUG_NONE,
        .hides_warnings = facts->hides_warnings,
        .warnings_are_errors = facts->warnings_are_errors,
        .machine = {target, facts->pointer_size, facts->long_size, facts->char_is_signed,
                    facts->int64_alignment, facts->int128_alignment, facts->float64_alignment,
                    facts->float128_alignment, facts->vector_alignment_limit, facts->va_list_size,
                    facts->va_list_alignment, target_has_float16(target),
                    facts->has_float128 && !lacks_float128(target), facts->has_scalable_vectors},
    };
    return generator;
}

bool codegen_write_dependencies(Generator *generator, Strings files) {
    return bridge_write_dependencies(generator->session, files);
}

/* LLVM's own are about inline assembly, or about what the processor cannot do. */
static void report_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *data) {
    Context *context = ((Generator *)data)->mir->context;
    LLVMDiagnosticSeverity severity = LLVMGetDiagInfoSeverity(diagnostic);
    if (severity != LLVMDSError && severity != LLVMDSWarning) return;
    char *text = LLVMGetDiagInfoDescription(diagnostic);
    uint64_t source = bridge_diagnostic_source(diagnostic);
    const char *problem = text_starts_with(text, "<inline asm>") && strchr(text, ' ')
                              ? strchr(text + strlen("<inline asm>"), ' ') + 1
                              : text;
    int length = (int)strcspn(problem, "\n");
    Span span = {(Position)(source >> 32), (Position)source};
    if (source)
        (severity == LLVMDSError ? error_at : warning_at)(context, span, "%.*s", length, problem);
    else (severity == LLVMDSError ? report_error : report_warning)("%.*s", length, problem);
    context->error_count += !source && severity == LLVMDSError;
    LLVMDisposeMessage(text);
}

static void module_begin(Generator *generator, MirModule *mir, const char *name) {
    arena_release(&generator->state.arena);
    generator->state = (ModuleState){0};
    generator->mir = mir;
    generator->module = bridge_module_begin(generator->session, name);
    if (generator->context) return;
    LLVMContextRef context = generator->context = LLVMGetModuleContext(generator->module);
    LLVMContextSetDiagnosticHandler(context, report_diagnostic, generator);
    generator->builder = LLVMCreateBuilderInContext(context);
    generator->prologue = LLVMCreateBuilderInContext(context);
    generator->pointer = LLVMPointerTypeInContext(context, 0);
    generator->size = LLVMIntTypeInContext(context, generator->facts.pointer_size * 8);
    generator->byte = LLVMInt8TypeInContext(context);
    generator->int32 = LLVMInt32TypeInContext(context);
    generator->nothing = LLVMVoidTypeInContext(context);
}

static void module_end(Generator *generator) {
    LLVMClearInsertionPosition(generator->builder);
    bridge_module_end(generator->session);
}

void codegen_choose(Generator *generator, MirModule *module, ProgramSettings settings) {
    generator->mir = module;
    generator->settings = settings;
    generator->is_freestanding = settings.is_freestanding || generator->facts.is_freestanding;
}

/* What the linker may be asked for or finds by its section, and what a debugger may be asked for.
 */
bool codegen_is_wanted(const Generator *generator, const MirGlobal *global) {
    if (!global->file || global->needs_compiler) return false;
    if (global->linkage == LINKAGE_PUBLIC) return !is_elsewhere(generator, global);
    return !generator->settings.part &&
           (global->attributes.section || (global->is_immutable && debug_wants_names(generator)));
}

bool codegen_has_body(const Generator *generator, const MirGlobal *global) {
    enum { LARGEST_INLINED = 150 };
    if (!is_elsewhere(generator, global)) return global->file;
    /* A part that held code of the main file would be outdated by each change to that. */
    const MirModule *mir = generator->mir;
    if (!global->code.count || global->file == mir->files.items[mir->files.count - 1]) return false;
    return global->attributes.is_inline ||
           (generator->facts.is_optimised && global->code.count <= LARGEST_INLINED &&
            !global->attributes.is_never_inline && !global->attributes.is_naked);
}

CodeResult codegen_program(Generator *generator) {
    MirModule *mir = generator->mir;
    const MirFile *part = generator->settings.part;
    const SourceFile *source = (part ? part : mir->files.items[mir->files.count - 1])->source;
    module_begin(generator, mir, source->path);
    bridge_module_add_headers(generator->session, !part);
    debug_open(generator, source);
    if (!part) start_up_generate(generator);
    FOR_EACH (global, mir->globals)
        if (codegen_is_wanted(generator, *global)) global_address(generator, *global);
    globals_define_pending(generator);
    module_end(generator);
    start_up_finish(generator);
    debug_finish(generator);
    bool is_declined = part && !globals_can_be_copied(generator);
    if (generator->settings.is_for_jit) jit_module_prepare(generator->module);
    bool succeeded = !mir->context->error_count &&
                     (is_declined || bridge_module_emit(generator->session, generator->module,
                                                        generator->settings.output));
    if (part) LLVMDisposeModule(generator->module);
    if (!succeeded || mir->context->error_count) return CODE_FAILED;
    return is_declined ? CODE_DECLINED : CODE_WRITTEN;
}

Generator *codegen_open_host(Arena *arena, void (*fail)(const char *message)) {
    const Target *host = target_host();
    Strings step = {0};
    STRINGS_ADD(arena, &step, "langc", "-cc1", "-triple", host->triple, "-mrelocation-model", "pic",
                "-pic-level", "2", "-pic-is-pie", "-fstack-clash-protection", "-fno-ident");
    Generator *generator = generator_new(arena, step, host, NULL, VIEW_HOST);
    LLVMTargetRef backend;
    if (!generator || LLVMGetTargetFromTriple(host->triple, &backend, &(char *){0})) return NULL;
    generator->host_fail = fail;
    generator->host_machine = LLVMCreateTargetMachine(
        backend, host->triple, "", "", LLVMCodeGenLevelNone, LLVMRelocPIC, LLVMCodeModelSmall);
    return generator;
}

const char *codegen_host_symbol(Arena *arena, const MirGlobal *global) {
    return text_format(arena, "global.%u", global->id);
}

bool codegen_host_object(Generator *generator, MirModule *module, MirGlobal *const *globals,
                         size_t count, Bytes *object) {
    unsigned errors = module->context->error_count;
    module_begin(generator, module, "unit");
    for (size_t i = 0; i < count; i++) global_address(generator, globals[i]);
    globals_define_pending(generator);
    module_end(generator);
    if (generator->host_object) LLVMDisposeMemoryBuffer(generator->host_object);
    generator->host_object = NULL;
    char *problem = NULL;
    if (module->context->error_count == errors &&
        (LLVMVerifyModule(generator->module, LLVMReturnStatusAction, &problem) ||
         LLVMTargetMachineEmitToMemoryBuffer(generator->host_machine, generator->module,
                                             LLVMObjectFile, &problem, &generator->host_object)))
        error_at(module->context, globals[0]->span,
                 "a bug in langc keeps it from compiling this unit: %s", problem);
    LLVMDisposeMessage(problem);
    LLVMDisposeModule(generator->module);
    if (module->context->error_count != errors) return false;
    *object = (Bytes){LLVMGetBufferStart(generator->host_object),
                      LLVMGetBufferSize(generator->host_object)};
    return true;
}
