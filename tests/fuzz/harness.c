#include "harness.h"

#include "compiler/analysis/analysis.h"
#include "compiler/codegen/codegen.h"
#include "targets/triple.h"

#include <llvm-c/ErrorHandling.h>
#include <stdlib.h>

const SourceFile *fuzz_file(Context *context, const uint8_t *data, size_t size) {
    return context_add_file(context, "input",
                            (Bytes){text_slice(context->arena, (const char *)data, size), size});
}

void fuzz_tokens(const SourceFile *file, TokenScanner *scan) {
    Token token;
    TokenStream stream = tokens_open(file, scan, &token);
    while (token.kind != TOKEN_END) {
        Token next = tokens_next(&stream);
        if (next.span.start != token.span.end ||
            (next.kind != TOKEN_END && next.span.end == next.span.start))
            abort();
        token = next;
    }
    if (token.span.end != file->base + file->text.size) abort();
}

static bool skip_unit(UnitRunner *runner, MirGlobal *unit) {
    (void)runner, (void)unit;
    return true;
}

static void abort_on_fatal_error(const char *reason) {
    fputs(reason, stderr);
    abort();
}

static Generator *open_generator(Arena *arena, const char *name, Request *request) {
    const Target *target = triple_require(arena, name);
    Strings step = {0};
    STRINGS_ADD(arena, &step, "langc", "-cc1", "-triple", target->triple, "-emit-obj", "-o",
                "/dev/null", "-fno-temp-file", "-debug-info-kind=constructor", "-dwarf-version=5",
                "-x", "c", "input");
    Generator *generator = codegen_open(arena, step, target, NULL, request);
    LLVMResetFatalErrorHandler();
    LLVMInstallFatalErrorHandler(abort_on_fatal_error);
    return generator;
}

void fuzz_compile(const FrontEnd *front_end, const uint8_t *data, size_t size) {
    static const char *const targets[] = {"x86_64-linux-gnu", "i686-windows-gnu",
                                          "aarch64-linux-gnu", "s390x-linux-gnu", "wasm32-wasip1"};
    static Request requests[COUNT_OF(targets)];
    static Arena lasting;
    size_t choice = size % COUNT_OF(targets);
    if (!requests[choice].machine.target)
        open_generator(&lasting, targets[choice], &requests[choice]);

    Arena arena = {0};
    Context context = {.arena = &arena};
    const SourceFile *file = fuzz_file(&context, data, size);
    MirModule *module = mir_module_new(&arena, &context, &requests[choice].machine);
    FrontEndSettings settings = {
        .library = LIBRARY, .has_runtime_checks = true, .runner = &(UnitRunner){.run = skip_unit}};
    if (file) front_end->lower(module, file, &settings);
    analyse_module(analysis_open(module));
    if (!context.error_count) {
        mir_print(module, stdout);
        Generator *generator = open_generator(&arena, targets[choice], &(Request){0});
        codegen_choose(generator, module, (ProgramSettings){.output = "/dev/null"});
        codegen_program(generator);
    }
    arena_release(&arena);
}
