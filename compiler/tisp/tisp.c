#include "compiler/tisp/tisp.h"

#include "compiler/tisp/lower.h"

static void lower_tisp(MirModule *module, const SourceFile *file,
                       const FrontEndSettings *settings) {
    Arena arena = {0};
    Context *context = module->context;
    Form *forms = read_forms(context, &arena, file);
    Script script = context->error_count ? (Script){0} : check_forms(context, &arena, forms);
    if (!context->error_count) lower_script(module, &arena, file, &script, settings);
    arena_release(&arena);
}

const FrontEnd front_end_tisp = {tisp_scan, lower_tisp};
