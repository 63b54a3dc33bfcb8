#include "compiler/lang/lower/statement.h"

#include "compiler/lang/extensions/expand.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/condition.h"
#include "compiler/lang/lower/definition.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/literal.h"
#include "compiler/lang/lower/operator.h"
#include "compiler/lang/lower/value.h"

void lower_statements(Lowering *lower, const Node *list) {
    FOR_NODES (node, list) lower_statement(lower, node);
}

static void lower_block(Lowering *lower, const Node *block) {
    Scope scope;
    scope_begin(lower, &scope);
    lower_statements(lower, block->list);
    scope_end(lower, span_of_last_byte(block->span));
}

void lower_branch_body(Lowering *lower, const Node *node) {
    if (node->kind == NODE_DEFER) {
        error_at(lower->context, node->span, "alone here, this would not be deferred at all");
        help(lower->context, "put the condition inside: `defer if (condition) statement;`");
    } else if (node->kind >= NODE_BINDING || (node->kind == NODE_STRUCT && node->name)) {
        error_at(lower->context, node->span, "alone here, this definition would be gone at once");
        help(lower->context, "`=` binds a new name; `:=` assigns");
    } else {
        /* An extension may write definitions. */
        Scope scope;
        scope_begin(lower, &scope);
        lower_statement(lower, node);
        scope_end(lower, span_of_last_byte(node->span));
    }
}

static void lower_if(Lowering *lower, const Node *node) {
    MirBuilder *builder = builder_of(lower);
    const Scope *outer = lower->body->scope;
    Span span = node->span;
    MirLabel end = mir_label_new(builder);
    bool is_reached = false;
    for (; node && node->kind == NODE_IF; node = node->third) {
        if (node->list) scope_begin(lower, ARENA_NEW(lower->scratch, Scope));
        lower_statements(lower, node->list);
        MirLabel then = mir_label_new(builder);
        MirLabel otherwise = node->third ? mir_label_new(builder) : end;
        Outcome outcome = lower_branch(lower, node->first, then, otherwise);
        mir_label(builder, node->span, then);
        /* In an instance, what its arguments rule out need not make sense for them. */
        bool is_settled = lower->site.instance && outcome != SOMETIMES;
        if (!is_settled || outcome == ALWAYS) lower_branch_body(lower, node->second);
        is_reached |= builder->is_open || !node->third;
        mir_jump(builder, span_of_last_byte(node->second->span), end);
        if (node->third) mir_label(builder, node->span, otherwise);
        if (!is_settled || outcome == NEVER) continue;
        node = NULL;
        break;
    }
    if (node) lower_branch_body(lower, node);
    if (is_reached || builder->is_open)
        mir_label(builder, node ? span_of_last_byte(node->span) : span, end);
    while (lower->body->scope != outer) scope_end(lower, span);
}

/* `while`, `loop` and `for`. A `while` evaluates its definitions each time round. */
static void lower_loop(Lowering *lower, const Node *node) {
    MirBuilder *builder = builder_of(lower);
    Scope scope;
    scope_begin(lower, &scope);
    MirLabel top = mir_label_new(builder);
    MirLabel end = mir_label_new(builder);
    MirLabel step = node->kind == NODE_FOR ? mir_label_new(builder) : top;
    if (node->kind == NODE_FOR) lower_statements(lower, node->list);
    mir_label(builder, node->span, top);
    if (node->kind != NODE_FOR) lower_statements(lower, node->list);
    if (node->first) {
        MirLabel inside = mir_label_new(builder);
        lower_branch(lower, node->first, inside, end);
        mir_label(builder, node->span, inside);
    }
    ExitTarget outer_break = set_exit(lower, EXIT_BREAK, end);
    ExitTarget outer_continue = set_exit(lower, EXIT_CONTINUE, step);
    lower_branch_body(lower, node->second);
    lower->body->targets[EXIT_BREAK] = outer_break;
    lower->body->targets[EXIT_CONTINUE] = outer_continue;
    if (node->kind == NODE_FOR) {
        mir_label(builder, span_of_last_byte(node->second->span), step);
        builder->implicit++;
        lower_statements(lower, node->third->list);
        builder->implicit--;
    }
    mir_jump(builder, node->span, top);
    mir_label(builder, node->span, end);
    scope_end(lower, node->span);
}

static const Constant *lower_case_value(Lowering *lower, const Node *node, const Type *type) {
    Value value = load(lower, node->flags & NODE_IS_LITERAL ? lower_exact_literal(lower, node, NULL)
                                                            : lower_operand(lower, node, NULL));
    if (!value.kind) return NULL;
    if (!value.constant || value.type->kind != TYPE_INTEGER)
        error_at(lower->context, node->span, "a case is an integer that is known at compile time");
    else if (!integer_fits(value.constant->integer, type->bits, type->is_signed))
        error_at(lower->context, node->span, "no `%s` equals %s", describe(lower, type),
                 integer_text(lower->scratch, value.constant->integer));
    else return constant_integer(lower->module, type, value.constant->integer);
    return NULL;
}

static void add_case(Lowering *lower, const Node *node, const Type *type, MirSwitch *choice,
                     Map *seen) {
    const Constant *value = node->first && type ? lower_case_value(lower, node->first, type) : NULL;
    MirLabel label = mir_label_new(builder_of(lower));
    mir_label(builder_of(lower), node->span, label);
    if (node->first && !value) return;
    const char *key = value ? integer_text(lower->scratch, value->integer) : "default";
    const Node *earlier = map_get(seen, key);
    if (earlier) {
        error_at(lower->context, node->span, "this switch already has a case for %s", key);
        note_at(lower->context, earlier->span, "it is here");
    }
    map_set(lower->scratch, seen, key, node);
    if (value) VECTOR_PUSH(lower->module->arena, &choice->cases, {value, label});
    else choice->otherwise = label;
}

/* Each case is a scope, so that no jump passes a definition or a `defer`. */
static void lower_switch(Lowering *lower, const Node *node) {
    MirBuilder *builder = builder_of(lower);
    Scope scope;
    scope_begin(lower, &scope);
    lower_statements(lower, node->list);
    Value subject = load(lower, lower_operand(lower, node->first, NULL));
    if (subject.kind && (subject.type->kind != TYPE_INTEGER || type_is_wide(subject.type)))
        subject = LOWER_ERROR(lower, subject.span,
                              "a switch takes an integer of up to 128 bits, but this is `%s`",
                              describe(lower, subject.type));
    MirSwitch *choice = ARENA_NEW(lower->module->arena, MirSwitch);
    MirLabel end = choice->otherwise = mir_label_new(builder);
    mir_add(builder, (MirInstruction){MIR_SWITCH, .a = id_of(lower, subject), .span = node->span,
                                      .choice = choice});
    ExitTarget outer_break = set_exit(lower, EXIT_BREAK, end);
    Map seen = {0};
    FOR_NODES (one, node->second->list) {
        add_case(lower, one, subject.type, choice, &seen);
        lower_block(lower, one);
    }
    lower->body->targets[EXIT_BREAK] = outer_break;
    mir_label(builder, span_of_last_byte(node->second->span), end);
    scope_end(lower, node->span);
}

static bool require_exit(Lowering *lower, const Node *node, Exit exit) {
    if (lower->body->targets[exit].is_possible) return true;
    if (lower->body->deferring)
        error_at(lower->context, node->span, "`%s` cannot leave a deferred statement",
                 node->name->text);
    else
        error_at(lower->context, node->span, "`%s` is not inside a loop%s", node->name->text,
                 exit == EXIT_BREAK ? " or switch" : "");
    return false;
}

static void lower_return(Lowering *lower, const Node *node) {
    const Type *type = lower->body->result;
    MirValue result = 0;
    if (type->kind == TYPE_VOID) {
        Value value = node->first ? lower_expression(lower, node->first, NULL) : NO_VALUE;
        if (value.kind && (value.kind != VALUE_PLAIN || value.type != type))
            error_at(lower->context, value.span, "this function returns no value");
    } else if (node->first) {
        Value value = lower_as(lower, node->first, type);
        if (type->kind != TYPE_REFERENCE && (value.flags & VALUE_IS_UNALIGNED))
            value = load(lower, value);
        result = id_of(lower, value);
    } else {
        error_at(lower->context, node->span, "this function returns `%s`", describe(lower, type));
    }
    if (!lower->body->defers.count) {
        emit(lower, node->span, MIR_RETURN, NULL, result, 0);
        return;
    }
    if (result) emit(lower, node->span, MIR_RESULT, NULL, result, 0);
    leave(lower, EXIT_RETURN, node->span);
}

static void lower_for_effect(Lowering *lower, const Node *node) {
    if (node->kind == NODE_CALL && calls_extension(lower, node)) {
        lower_user_statement(lower, node);
        return;
    }
    Value value = lower_expression(lower, node, NULL);
    if (value.kind == VALUE_PLACE && (value.type->qualifiers & QUALIFIER_VOLATILE))
        load(lower, value);
    else if (value.kind && node->kind == NODE_BINARY && node->token == TOKEN_EQUAL)
        warning_at(lower->context, node->span,
                   "the result of this comparison is not used; `:=` assigns");
    else if (value.kind == VALUE_PLACE && type_of(value)->kind == TYPE_FUNCTION)
        warning_at(lower->context, node->span, "this function is not called; add `()`");

    else if (value.kind >= VALUE_INTRINSIC) as_operand(lower, value);
}

void lower_statement(Lowering *lower, const Node *node) {
    if (!descend(lower, node->span)) return;
    switch ((NodeKind)node->kind) {
    case NODE_EMPTY: break;
    case NODE_BLOCK: lower_block(lower, node); break;
    case NODE_ASSIGN: lower_assignment(lower, node); break;
    case NODE_IF: lower_if(lower, node); break;
    case NODE_WHILE:
    case NODE_FOR: lower_loop(lower, node); break;
    case NODE_SWITCH: lower_switch(lower, node); break;
    case NODE_DEFER: lower_defer(lower, node); break;
    case NODE_STATEMENT: lower_user_statement(lower, node); break;
    case NODE_SEQUENCE:
        lower_statements(lower, node->list);
        if (node->first) lower_statement(lower, node->first);
        break;
    case NODE_BREAK:
    case NODE_CONTINUE: {
        Exit exit = node->kind == NODE_BREAK ? EXIT_BREAK : EXIT_CONTINUE;
        if (require_exit(lower, node, exit)) leave(lower, exit, node->span);
        break;
    }
    case NODE_RETURN:
        if (require_exit(lower, node, EXIT_RETURN)) lower_return(lower, node);
        break;
    default:
        if (node_is_definition(node)) lower_definition(lower, node);
        else lower_for_effect(lower, node);
    }
    lower->depth--;
}
