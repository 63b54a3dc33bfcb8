#include "compiler/lang/lower/body.h"

#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/statement.h"
#include "compiler/lang/lower/value.h"

/* A deferred statement is lowered once for each way out, so nesting them multiplies. */
enum { DEFER_NESTING_LIMIT = 3 };

void body_begin(Lowering *lower, Body *body, const Type *result) {
    *body = (Body){.outer = lower->body,
                   .builder = mir_begin(lower->module),
                   .result = result,
                   .targets[EXIT_RETURN].is_possible = true,
                   .deferring = lower->body ? lower->body->deferring : 0,
                   .errors_before = lower->context->error_count};
    lower->body = body;
}

void body_end(Lowering *lower, MirGlobal *function, Span end) {
    Body *body = lower->body;
    if (function) {
        body->builder.implicit++;
        if (body->builder.is_open)
            emit(lower, end, body->result->kind == TYPE_VOID ? MIR_RETURN : MIR_END, NULL, 0, 0);
        function->file = lower->site.file->mir;
        function->is_broken = body->is_broken || lower->context->error_count != body->errors_before;
        function->measured = body->measured;
        mir_finish(&body->builder, function);
    } else {
        mir_drop(&body->builder);
    }
    lower->body = body->outer;
}

void scope_begin(Lowering *lower, Scope *scope) {
    Body *body = lower->body;
    *scope = (Scope){body->scope, lower->locals, lower->site.usings, body->defers.count, false};
    body->scope = scope;
}

Value scope_name_value(Lowering *lower, const Name *name, Span span, Value value, MirName role) {
    Scope *scope = lower->body->scope;
    if (!scope->is_entered) emit(lower, span, MIR_ENTER, NULL, 0, 0);
    scope->is_entered = true;
    role.text = name->text;
    role.shadows = name->local && name->local->scope == scope;
    MirValue id = mir_name(builder_of(lower), span, id_of(lower, value), role);
    /* A constant stays one, but a borrow of a global has to be followed through its name. */
    const MirGlobal *global =
        value.kind == VALUE_PLACE && value.constant ? constant_root(value.constant) : NULL;
    if (value.constant && (!global || global->is_constant)) return value;
    value.id = id;
    value.constant = NULL;
    return value;
}

void lower_defer(Lowering *lower, const Node *node) {
    Body *body = lower->body;
    if (body->deferring == DEFER_NESTING_LIMIT)
        error_at(lower->context, node->span, "`defer` nests at most 3 deep");
    else
        VECTOR_PUSH(lower->scratch, &body->defers,
                    {node->first, lower->locals, lower->site.usings, {0}});
}

void leave(Lowering *lower, Exit exit, Span span) {
    Body *body = lower->body;
    const ExitTarget *target = &body->targets[exit];
    if (body->defers.count > target->defer_count) {
        MirLabel *label = &body->defers.items[body->defers.count - 1].exits[exit];
        if (!*label) *label = mir_label_new(&body->builder);
        emit(lower, span, MIR_JUMP, NULL, 0, *label);
    } else {
        emit(lower, span, exit == EXIT_RETURN ? MIR_RETURN : MIR_JUMP, NULL, 0, target->label);
    }
}

ExitTarget set_exit(Lowering *lower, Exit exit, MirLabel label) {
    ExitTarget before = lower->body->targets[exit];
    lower->body->targets[exit] = (ExitTarget){true, label, lower->body->defers.count};
    return before;
}

static void lower_deferred(Lowering *lower, const Node *statement) {
    Body *body = lower->body;
    ExitTarget targets[EXIT_COUNT];
    for (Exit exit = 0; exit < EXIT_COUNT; exit++) {
        targets[exit] = body->targets[exit];
        body->targets[exit].is_possible = false;
    }
    body->deferring++;
    lower_branch_body(lower, statement);
    body->deferring--;
    for (Exit exit = 0; exit < EXIT_COUNT; exit++) body->targets[exit] = targets[exit];
}

/* Each way out that passes the statement gets a copy of it, which all such jumps share. */
static void run_last_defer(Lowering *lower, Span end) {
    MirBuilder *builder = builder_of(lower);
    Defer defer = lower->body->defers.items[--lower->body->defers.count];
    symbols_drop_to(lower, defer.locals);
    lower->site.usings = defer.usings;
    bool is_left_early =
        defer.exits[EXIT_BREAK] || defer.exits[EXIT_CONTINUE] || defer.exits[EXIT_RETURN];
    if (builder->is_open || !is_left_early) lower_deferred(lower, defer.statement);
    if (!is_left_early) return;
    MirLabel after = builder->is_open ? mir_label_new(builder) : 0;
    mir_jump(builder, end, after);
    for (Exit exit = 0; exit < EXIT_COUNT; exit++) {
        if (!defer.exits[exit]) continue;
        mir_label(builder, end, defer.exits[exit]);
        lower_deferred(lower, defer.statement);
        leave(lower, exit, end);
    }
    if (after) mir_label(builder, end, after);
}

void scope_end(Lowering *lower, Span end) {
    Body *body = lower->body;
    Scope *scope = body->scope;
    body->builder.implicit++;
    while (body->defers.count > scope->defer_count) run_last_defer(lower, end);
    body->builder.implicit--;
    symbols_drop_to(lower, scope->locals);
    lower->site.usings = scope->usings;
    if (scope->is_entered) emit(lower, end, MIR_LEAVE, NULL, 0, 0);
    body->scope = scope->outer;
}
