#include "compiler/lang/lower/condition.h"

#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/value.h"

/* A condition that is known leaves the block open, and goes to neither label. */
static Outcome branch_on(Lowering *lower, const Node *node, MirLabel yes, MirLabel no);

static bool is_logical(const Node *node) {
    return node->kind == NODE_BINARY && node->token >= TOKEN_AND;
}

static Outcome branch_on_chain(Lowering *lower, const Node *node, MirLabel yes, MirLabel no) {
    MirBuilder *builder = builder_of(lower);
    VECTOR(const Node *) operands = {0}; /* the last first */
    const Node *rest = node;
    for (; rest->kind == NODE_BINARY && rest->token == node->token; rest = rest->first)
        VECTOR_PUSH(lower->scratch, &operands, rest->second);
    VECTOR_PUSH(lower->scratch, &operands, rest);

    bool is_and = node->token == TOKEN_AND;
    Outcome goes_on = is_and ? ALWAYS : NEVER;
    Outcome outcome = goes_on;
    bool has_branched = false;
    for (size_t i = operands.count; i-- > 0;) {
        if (outcome != goes_on) {
            lower_unevaluated(lower, operands.items[i], NULL);
            continue;
        }
        MirLabel next = i ? mir_label_new(builder) : is_and ? yes : no;
        outcome = branch_on(lower, operands.items[i], is_and ? next : yes, is_and ? no : next);
        has_branched |= outcome == SOMETIMES;
        if (outcome != SOMETIMES || !i) continue;
        mir_label(builder, node->span, next);
        outcome = goes_on;
    }
    if (has_branched) mir_jump(builder, node->span, outcome == ALWAYS ? yes : no);
    return has_branched ? SOMETIMES : outcome;
}

static Outcome branch_on(Lowering *lower, const Node *node, MirLabel yes, MirLabel no) {
    node = node_ungrouped(node);
    if (is_logical(node) && descend(lower, node->span)) {
        Outcome outcome = branch_on_chain(lower, node, yes, no);
        lower->depth--;
        return outcome;
    }
    Value condition = to_condition(lower, lower_expression(lower, node, NULL));
    if (is_known(condition)) return constant_is_zero(condition.constant) ? NEVER : ALWAYS;
    mir_branch(builder_of(lower), node->span, condition.id, yes, no);
    return SOMETIMES;
}

Outcome lower_branch(Lowering *lower, const Node *node, MirLabel yes, MirLabel no) {
    Outcome outcome = branch_on(lower, node, yes, no);
    if (outcome == SOMETIMES) return outcome;
    /* Still a branch: code that a constant turns off is not code that someone forgot. */
    Value known = value_of_number(lower, lower->types->boolean, outcome == ALWAYS, node->span);
    mir_branch(builder_of(lower), node->span, id_of(lower, known), yes, no);
    return outcome;
}

Value lower_logical(Lowering *lower, const Node *node) {
    MirBuilder *builder = builder_of(lower);
    const Type *boolean = lower->types->boolean;
    Span span = node->span;
    MirLabel labels[] = {mir_label_new(builder), mir_label_new(builder)};
    Value result = place_new(lower, boolean, span);
    Outcome outcome = branch_on_chain(lower, node, labels[true], labels[false]);
    if (outcome != SOMETIMES) {
        builder->code.count -= result.id == builder->code.count - 1;
        return value_of_number(lower, boolean, outcome == ALWAYS, span);
    }
    MirLabel end = mir_label_new(builder);
    for (unsigned truth = 0; truth < 2; truth++) {
        mir_label(builder, span, labels[truth]);
        store(lower, result, value_of_number(lower, boolean, truth, span));
        mir_jump(builder, span, end);
    }
    mir_label(builder, span, end);
    return load(lower, result);
}
