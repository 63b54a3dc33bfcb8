#include "compiler/lang/extensions/expand.h"

#include "compiler/lang/generics/instance.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/statement.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/api.h"
#include "compiler/lang/units/memo.h"

void define_extension(Lowering *lower, Name *name, Extension extension, Span span) {
    Extension *kept = ARENA_NEW(lower->arena, Extension);
    *kept = extension;
    kept->name = name->text;
    kept->site = lower->site;
    kept->site.horizon = span.start;
    symbol_define(lower, lower->site.space, name, span,
                  (Value){VALUE_EXTENSION, .extension = kept});
}

static void call_expander(void *data) {
    Expanding *expanding = data;
    expanding->result = ((v_expander)expanding->extension->expander->host_address)(expanding->use);
}

static void add_parts(Lowering *lower, Expanding *expanding) {
    const Node *use = expanding->use;
    if (use->kind == NODE_OPERATOR) VECTOR_PUSH(lower->scratch, &expanding->parts, use->first);
    else
        FOR_NODES (argument, use->kind == NODE_CALL ? use->list : use->first->list)
            VECTOR_PUSH(lower->scratch, &expanding->parts, argument);
    if (use->kind != NODE_CALL) VECTOR_PUSH(lower->scratch, &expanding->parts, use->second);
    pointer_map_set(lower->scratch, &expanding->syntax, use, use);
}

static const Node *expand(Lowering *lower, const Extension *extension, const Node *use) {
    if (lowering_has_stopped(lower) || !expansion_begin(lower, extension->name, use->span, false))
        return NULL;
    Expanding expanding = {.extension = extension, .use = use};
    add_parts(lower, &expanding);
    UnitRunner *runner = lower->settings->runner;
    Expanding *outer = lower->expanding;
    const Expansion *step = lower->context->expansion;
    /* An error in the extension itself is not one in what it wrote. */
    lower->context->expansion = step->outer;
    lower->expanding = NULL;
    bool is_loaded =
        memo_prepare(lower, extension->expander) && runner->load(runner, extension->expander);
    lower->expanding = &expanding;
    bool has_run = is_loaded && runner->call(runner, use->span, call_expander, &expanding);
    lower->expanding = outer;
    lower->has_stopped |= !is_loaded;
    if (has_run && !pointer_map_get(&expanding.syntax, expanding.result)) {
        error_at(lower->context, use->span,
                 "`%s` returned something that is not syntax of this use", extension->name);
        help(lower->context, "to write nothing, return `v_code(\"\")`");
        has_run = false;
    }
    lower->context->expansion = step;
    return has_run ? expanding.result : NULL;
}

static bool require_kind(Lowering *lower, const Extension *extension, ExtensionKind kind,
                         Span span) {
    if (extension->kind == kind) return true;
    error_at(lower->context, span,
             kind == EXTENSION_STATEMENT ? "`%s` takes no block"
                                         : "`%s` is a statement, and needs a block",
             extension->name);
    return false;
}

static Value lower_as_value(Lowering *lower, const Extension *extension, const Node *use,
                            const Type *hint) {
    const Expansion *outer = lower->context->expansion;
    const Node *written = expand(lower, extension, use);
    Value value = written ? lower_expression(lower, written, hint) : NO_VALUE;
    lower->context->expansion = outer;
    return value;
}

Value lower_user_intrinsic(Lowering *lower, const Extension *extension, const Node *call,
                           const Type *hint) {
    return require_kind(lower, extension, EXTENSION_INTRINSIC, call->span)
               ? lower_as_value(lower, extension, call, hint)
               : NO_VALUE;
}

static const Extension *find_operator(Lowering *lower, const Node *node) {
    const Symbol *symbol = symbol_find(lower, node->name, node->span);
    if (symbol) return symbol_value(lower, symbol, node->span).extension;
    error_at(lower->context, node->span, "there is no operator `%s`", node->name->text);
    help(lower->context,
         "`v_add_operator` defines one; two operators in a row have a space between them");
    return NULL;
}

Value lower_user_operator(Lowering *lower, const Node *node, const Type *hint) {
    return lower_as_value(lower, find_operator(lower, node), node, hint);
}

Value lower_chain(Lowering *lower, const Node *node, const Type *hint) {
    Node *operators = NULL;
    Node **tail = &operators;
    FOR_NODES (link, node->list) {
        const Extension *extension =
            link->kind == NODE_OPERATOR ? find_operator(lower, link) : NULL;
        if (link->kind == NODE_OPERATOR && !extension) return NO_VALUE;
        Node *copy = *tail = ARENA_NEW(lower->scratch, Node);
        *copy = *link;
        if (extension) copy->precedence = (uint8_t)extension->precedence;
        tail = &copy->next;
    }
    return lower_expression(lower, node_of_chain(node->first, operators), hint);
}

Value lower_sequence(Lowering *lower, const Node *node, const Type *hint) {
    bool is_at_top = !lower->body->scope;
    Scope scope;
    scope_begin(lower, &scope);
    lower_statements(lower, node->list);
    Value value = node->first ? lower_expression(lower, node->first, hint)
                              : value_of_id(0, lower->types->nothing, node->span);
    /* A place could be one of the sequence's own, and a deferred statement could change it. */
    if (value.kind == VALUE_PLACE && (is_at_top || lower->body->defers.count > scope.defer_count))
        value = load(lower, value);
    value.flags &= (uint8_t)~VALUE_IS_NAMED;
    scope_end(lower, node->span);
    return value;
}

bool calls_extension(Lowering *lower, const Node *call) {
    return path_meaning(lower, call->first).kind == VALUE_EXTENSION;
}

const Node *expand_statement(Lowering *lower, const Node *node) {
    bool has_block = node->kind == NODE_STATEMENT;
    const Node *callee = has_block ? node->first->first : node->first;
    Value value = lower_expression(lower, callee, NULL);
    if (value.kind == VALUE_EXTENSION)
        return require_kind(lower, value.extension,
                            has_block ? EXTENSION_STATEMENT : EXTENSION_INTRINSIC, node->span)
                   ? expand(lower, value.extension, node)
                   : NULL;
    if (!value.kind) return NULL;
    error_at(lower->context, callee->span,
             "a block follows this call, but it is not a statement that an extension defines");
    help(lower->context, "is a `;` missing?");
    return NULL;
}

void lower_user_statement(Lowering *lower, const Node *node) {
    const Expansion *outer = lower->context->expansion;
    const Node *written = expand_statement(lower, node);
    if (written) lower_statement(lower, written);
    lower->context->expansion = outer;
}
