/* The style of Lang's statements, definitions and units. Starter's are a few of Mainline's. */
#include "compiler/pipeline/format/lang_rules.h"

static Rule add_statement;

static void add_lines(Document *document, const Node *parts, Rule *rule) {
    FOR_NODES (part, parts) {
        bool ends_braces = part->kind == NODE_EMPTY && document->previous.kind == TOKEN_CLOSE_BRACE;
        if (!ends_braces) add_space_or_break(document, BREAK_NEXT);
        rule(document, part);
    }
}

void add_braced(Document *document, GroupKind kind, const Node *parts, Rule *rule) {
    Group group = group_open(document, kind);
    add_token(document);
    add_lines(document, parts, rule);
    if (parts || next_follows_comment(document)) add_space_or_break(document, BREAK_CLOSING);
    add_token(document);
    group_close_as_written(document, group);
}

static void add_block_after(Document *document, const Node *statements) {
    add_space_or_break(document, BREAK_NEVER_LEVEL);
    add_braced(document, GROUP_BLOCK, statements, add_statement);
}

/* `= value` and its kin. */
static void add_value(Document *document, const Node *value) {
    add_space(document);
    group_open(document, GROUP_INDENTED);
    add_token(document);
    bool has_braces = value->kind == NODE_AGGREGATE || value->kind == NODE_STRUCT;
    add_space_or_break(document, has_braces ? BREAK_NEVER : BREAK_TO_FIT);
    add_expression(document, value);
    group_close(document);
}

static void add_definition(Document *document, const Node *node) {
    bool is_private = node->flags & NODE_IS_PRIVATE;
    bool starts_with_attribute = next_is(document, TOKEN_AT);
    if (is_private && !starts_with_attribute) add_word(document);
    add_attributes(document, node->third);
    if (is_private && starts_with_attribute) add_word(document);
    if (node->kind == NODE_STRUCT) {
        add_struct(document, node);
        return;
    }
    add_tokens_before(document, node->span.end);
    if (node->first) {
        add_word(document);
        add_expression(document, node->first);
    }
    if (node->kind == NODE_FUNCTION) add_block_after(document, node->second->list);
    else if (node->second) add_value(document, node->second);
}

/* What a header can hold: it has no semicolon of its own. */
static void add_simple(Document *document, const Node *node) {
    if (node->kind == NODE_USING || node->kind == NODE_IMPORT || node->kind == NODE_RETURN) {
        add_token(document);
        if (node->first) add_space(document);
        if (node->first) add_expression(document, node->first);
    } else if (node->kind >= NODE_BINDING || (node->kind == NODE_STRUCT && node->name)) {
        add_definition(document, node);
    } else if (node->kind == NODE_ASSIGN) {
        add_expression(document, node->first);
        add_value(document, node->second);
    } else {
        add_expression(document, node);
    }
}

static void add_for_clauses(Document *document, const Node *node) {
    add_parts(document, node->list, add_simple, TOKEN_SEMICOLON);
    add_token(document);
    if (node->first) {
        add_space_or_break(document, BREAK_FILL);
        add_expression(document, node->first);
    }
    add_token(document);
    if (node->third->list) add_space_or_break(document, BREAK_FILL);
    add_parts(document, node->third->list, add_simple, TOKEN_CLOSE_PARENTHESIS);
}

static void add_header(Document *document, const Node *node) {
    add_space(document);
    group_open(document, GROUP_HEADER);
    add_token(document);
    if (node->kind == NODE_FOR) {
        add_for_clauses(document, node);
    } else {
        add_parts(document, node->list, add_simple, TOKEN_CLOSE_PARENTHESIS);
        add_expression(document, node->first);
    }
    add_token(document);
    group_close(document);
}

/* A keyword, the header of `headed` if that is set, and the statement that they govern. */
static void add_clause(Document *document, const Node *headed, const Node *body) {
    if (body->kind != NODE_BLOCK) group_open(document, GROUP_BODY);
    add_token(document);
    if (headed) add_header(document, headed);
    if (body->kind == NODE_BLOCK) {
        add_block_after(document, body->list);
        return;
    }
    add_space_or_break(document, BREAK_FIRST);
    add_statement(document, body);
    group_close(document);
}

static void add_if(Document *document, const Node *node) {
    for (;; node = node->third) {
        add_clause(document, node, node->second);
        if (!node->third) return;
        add_space_or_break(document,
                           node->second->kind == NODE_BLOCK ? BREAK_AFTER_BODY : BREAK_ALWAYS);
        if (node->third->kind != NODE_IF) break;
        add_word(document);
    }
    add_clause(document, NULL, node->third);
}

static void add_label(Document *document, const Node *node) {
    add_token(document);
    if (node->first) {
        add_space(document);
        add_expression(document, node->first);
    }
    add_token(document);
}

static void add_case(Document *document, const Node *node) {
    add_break(document, BREAK_ALWAYS);
    if (node->list && node->list->kind == NODE_BLOCK && !node->list->next) {
        add_label(document, node);
        add_block_after(document, node->list->list);
        return;
    }
    Group group = group_open(document, GROUP_BODY);
    add_label(document, node);
    add_lines(document, node->list, add_statement);
    group_close_as_written(document, group);
}

static void add_switch(Document *document, const Node *node) {
    add_token(document);
    add_header(document, node);
    add_space_or_break(document, BREAK_NEVER_LEVEL);
    add_braced(document, GROUP_LABELS, node->second->list, add_case);
}

static void add_user_statement(Document *document, const Node *node) {
    add_expression(document, node->first->first);
    add_space(document);
    add_arguments(document, node->first->list);
    add_block_after(document, node->second->list);
}

static void add_statement(Document *document, const Node *node) {
    switch (node->kind) {
    case NODE_EMPTY: add_token(document); break;
    case NODE_BLOCK: add_braced(document, GROUP_BLOCK, node->list, add_statement); break;
    case NODE_IF: add_if(document, node); break;
    case NODE_WHILE: add_clause(document, node->first ? node : NULL, node->second); break;
    case NODE_FOR: add_clause(document, node, node->second); break;
    case NODE_DEFER: add_clause(document, NULL, node->first); break;
    case NODE_SWITCH: add_switch(document, node); break;
    case NODE_STATEMENT: add_user_statement(document, node); break;
    case NODE_FUNCTION: add_definition(document, node); break;
    case NODE_NAMESPACE:
        add_word(document);
        add_expression(document, node->first);
        add_block_after(document, node->list);
        break;
    case NODE_UNIT:
        if (node->flags & NODE_IS_COMPTIME) add_clause(document, NULL, node->first);
        else add_statement(document, node->first);
        break;
    default:
        add_simple(document, node);
        add_token(document);
        break;
    }
}

void style_lang(Document *document, const Node *items) {
    add_lines(document, items, add_statement);
}
