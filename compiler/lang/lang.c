#include "compiler/lang/lang.h"

#include "compiler/lang/lower/intrinsic.h"
#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/units/api.h"
#include "compiler/lang/units/import.h"
#include "compiler/lang/units/unit.h"

static void lower_program(MirModule *module, const SourceFile *source,
                          const FrontEndSettings *settings, bool is_mainline) {
    Arena arena = {0};
    Lowering *lower = ARENA_NEW(&arena, Lowering);
    *lower = (Lowering){.context = module->context,
                        .module = module,
                        .types = &module->types,
                        .settings = settings,
                        .arena = &arena,
                        .scratch = &arena};
    names_open(&lower->names, &arena, module->arena);
    lower->site.file = lower->prelude = file_new(lower, NULL);
    define_builtins(lower);
    api_open(lower);
    file_lower(lower, file_new(lower, source), is_mainline);
    if (!module->context->error_count) check_program(lower);
    arena_release(&arena);
}

static void lower_mainline(MirModule *module, const SourceFile *file,
                           const FrontEndSettings *settings) {
    lower_program(module, file, settings, true);
}

static void lower_starter(MirModule *module, const SourceFile *file,
                          const FrontEndSettings *settings) {
    lower_program(module, file, settings, false);
}

const FrontEnd front_end_mainline = {lang_scan, lower_mainline};
const FrontEnd front_end_starter = {lang_scan, lower_starter};
