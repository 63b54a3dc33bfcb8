#include "compiler/analysis/passes.h"

Analysis *analysis_open(MirModule *module) {
    Analysis *analysis = ARENA_NEW(module->arena, Analysis);
    analysis->module = module;
    return analysis;
}

static bool is_reference(const Type *type) {
    return type && type->kind == TYPE_REFERENCE;
}

/* Most functions have nothing that the passes over places would look at. */
static bool needs_places(const MirGlobal *function) {
    if (type_is_address(function->type->element)) return true;
    FOR_EACH (instruction, function->code) {
        if (instruction->operation == MIR_NAME && instruction->name->kind == NAME_BORROW &&
            !instruction->name->parameter)
            return true;
        if (instruction->operation == MIR_CALL &&
            is_reference(function->code.items[instruction->a].type->element->element))
            return true;
        if (instruction->operation == MIR_LOCAL && (instruction->flags & MIR_UNSET)) return true;
        for (uint32_t i = 0; instruction->operation == MIR_CALL && i < instruction->call->count;
             i++) {
            MirArgument argument = instruction->call->arguments[i];
            if (!argument.is_copy && is_reference(function->code.items[argument.value].type))
                return true;
        }
    }
    return false;
}

void analyse_function(Analysis *analysis, MirGlobal *function) {
    if (!function->code.count || function->is_broken || function->is_analysed) return;
    function->is_analysed = true;
    Context *context = analysis->module->context;
    const Expansion *outer = context->expansion;
    unsigned errors = context->error_count;
    context->expansion = function->expansion;
    Subject subject = {analysis,
                       context,
                       &analysis->scratch,
                       function,
                       function->code.items,
                       .flow = flow_of(&analysis->scratch, function)};
    check_returns(&subject);
    check_reachability(&subject);
    if (needs_places(function)) {
        subject.places = places_of(analysis, &analysis->scratch, function);
        check_escapes(&subject);
        check_arguments(&subject);
        check_borrows(&subject);
        check_unset(&subject);
    }
    function->is_broken = context->error_count != errors;
    context->expansion = outer;
    arena_reuse(&analysis->scratch);
}

void analyse_module(Analysis *analysis) {
    FOR_EACH (global, analysis->module->globals)
        if (!context_gave_up(analysis->module->context)) analyse_function(analysis, *global);
}
