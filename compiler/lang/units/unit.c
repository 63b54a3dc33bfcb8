#include "compiler/lang/units/unit.h"

#include "compiler/lang/extensions/expand.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/definition.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/function.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/units/effects.h"
#include "compiler/lang/units/import.h"
#include "compiler/lang/units/memo.h"

/* Each keeps some pages of its own, and the system limits how many a process maps. */
enum { COMPILE_TIME_UNIT_LIMIT = 20000 };

static void run_now(Lowering *lower, MirGlobal *function) {
    mir_needs_compiler(lower->module, function);
    if (++lower->unit_count > COMPILE_TIME_UNIT_LIMIT) {
        error_at(lower->context, function->span,
                 "a file and its imports have at most 20,000 compile-time units");
        lower->has_stopped = true;
    }

    /* What follows would miss the names that it should have added. */
    if (lowering_has_stopped(lower) || !memo_run(lower, function)) lower->has_stopped = true;
}

void define_for_unit(Lowering *lower, Name *name, Value value, Span unit) {
    if (value.kind == VALUE_PLAIN) value.flags = VALUE_IS_NAMED;
    if (value.kind == VALUE_EXTENSION) define_extension(lower, name, *value.extension, unit);
    else symbol_define(lower, lower->site.space, name, unit, value);
}

static void run_at_start(Lowering *lower, MirGlobal *function) {
    VECTOR_PUSH(lower->module->arena, &lower->site.file->mir->start_up, function);
}

static bool is_marked(const Node *unit, const MirGlobal *function) {
    FOR_EACH (used, function->uses)
        if ((*used)->is_api && text_equal((*used)->name, "v_comptime")) return true;
    return unit->flags & NODE_IS_COMPTIME;
}

/* The API call that makes a function one for compile time. */
static Span first_compiler_use(const MirGlobal *function) {
    FOR_EACH (instruction, function->code) {
        if (instruction->operation != MIR_CONSTANT) continue;
        const MirGlobal *used = constant_root(instruction->constant);
        if (instruction->constant->kind == CONSTANT_TYPE || (used && used->needs_compiler))
            return instruction->span;
    }
    return (Span){0};
}

/* Such code would run in the compiler, and be missing from the program. */
static bool check_unmarked(Lowering *lower, MirGlobal *function) {
    Effect effect = effect_of(lower, function);
    bool is_error = !lower->settings->is_running;
    if (!effect.what || (!is_error && !effect.is_write)) return true;
    (is_error ? error_at : warning_at)(
        lower->context, function->span,
        "this unit calls the compiler API, so it runs at compile time, but it also %s",
        effect.what);
    note_at(lower->context, effect.span, "this would not happen in the program");
    note_at(lower->context, first_compiler_use(function), "this needs the compiler");
    help(lower->context, "split the unit in two or, if all of it is for compile time, mark it: %s",
         lower->site.file->parser->is_mainline ? "`comptime { ... }`" : "`v_comptime();`");
    return !is_error;
}

static void lower_unit(Lowering *lower, const Node *unit) {
    MirGlobal *function = action_new(lower, "unit", unit->span);
    lower_function_body(lower, function, NULL, unit->first);
    bool marked = is_marked(unit, function);
    if (!marked && !function->needs_compiler) run_at_start(lower, function);
    else if (marked || function->is_broken || check_unmarked(lower, function))
        run_now(lower, function);
    else lower->has_stopped = true;
}

static void lower_top_definition(Lowering *lower, const Node *node) {
    Body body;
    body_begin(lower, &body, lower->types->nothing);
    MirGlobal *global = lower_definition(lower, node);
    MirGlobal *function =
        body.builder.code.count > 1 ? action_new(lower, "initialiser", node->span) : NULL;
    body_end(lower, function, node->span);
    if (!function) return;
    if (global) {
        global->initialiser = function;
        mir_note_use(lower->module, global, function);
    }
    if (function->needs_compiler) run_now(lower, function);
    else run_at_start(lower, function);
}

static void lower_namespace(Lowering *lower, const Node *node) {
    Site site = lower->site;
    if (namespace_enter(lower, node->first))
        FOR_NODES (item, node->list) lower_item(lower, item);
    lower->site = site;
}

static void lower_import(Lowering *lower, const Node *node) {
    Body body;
    body_begin(lower, &body, lower->types->nothing);
    const char *name = lower_text(lower, node->first);
    body_end(lower, NULL, node->span);
    if (lower->site.space)
        error_at(lower->context, node->span, "an import stands outside any namespace");
    if (name) import_file(lower, name, node->first->span);
}

static void lower_top_sequence(Lowering *lower, const Node *sequence) {
    FOR_NODES (item, sequence->list) lower_item(lower, item);
    if (sequence->first) lower_item(lower, sequence->first);
}

/* An extension's use, which may write definitions; any other statement that it writes is a unit. */
static void lower_top_statement(Lowering *lower, const Node *node) {
    Body body;
    body_begin(lower, &body, lower->types->nothing);
    bool is_extension =
        node->kind == NODE_STATEMENT || (node->kind == NODE_CALL && calls_extension(lower, node));
    const Expansion *outer = lower->context->expansion;
    const Node *written = is_extension ? expand_statement(lower, node) : NULL;
    body_end(lower, NULL, node->span);
    if (written) {
        lower_item(lower, written);
    } else if (outer && !is_extension) {
        Node only = *node;
        only.next = NULL;
        lower_unit(lower, &(Node){NODE_UNIT, .span = node->span,
                                  .first = &(Node){NODE_BLOCK, .span = node->span, .list = &only}});
    } else if (!is_extension) {
        error_at(lower->context, node->span, "expected a definition or a unit");
        help(lower->context, TOP_LEVEL_ADVICE);
    }
    lower->context->expansion = outer;
}

void lower_item(Lowering *lower, const Node *item) {
    if (lowering_has_stopped(lower) || item->kind == NODE_EMPTY) return;
    if (item->kind == NODE_UNIT) lower_unit(lower, item);
    else if (item->kind == NODE_NAMESPACE) lower_namespace(lower, item);
    else if (item->kind == NODE_IMPORT) lower_import(lower, item);
    else if (item->kind == NODE_SEQUENCE) lower_top_sequence(lower, item);
    else if (node_is_definition(item)) lower_top_definition(lower, item);
    else lower_top_statement(lower, item);
}

static void check_part_of_program(Lowering *lower, const MirGlobal *function, const char *what) {
    if (!function->needs_compiler) return;
    error_at(lower->context, function->span,
             "%s is part of the program, where there is no compiler API", what);
    note_at(lower->context, first_compiler_use(function), "this needs the compiler");
    help(lower->context,
         "a `comptime` unit can call it, and keep the result with `v_add_constant`");
}

void check_program(Lowering *lower) {
    FOR_EACH (file, lower->module->files)
        FOR_EACH (function, (*file)->start_up) check_part_of_program(lower, *function, "this");
    static const char *const entries[] = {"main", "_start"};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        const MirGlobal *entry = map_get(&lower->module->public_globals, entries[i]);
        if (entry) check_part_of_program(lower, entry, entries[i]);
    }
}
