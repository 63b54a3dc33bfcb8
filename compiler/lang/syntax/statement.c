/* Mainline's statements. */
#include "compiler/lang/syntax/rules.h"

static Node *parse_statement(Parser *parser);

static Node *parse_inner_statement(Parser *parser) {
    return parse_nested(parser, parse_statement);
}

/* simple = definition | expression [assignment_operator expression] */
static Node *parse_simple(Parser *parser) {
    if (at_definition(parser)) return parse_bare_definition(parser);
    Node *left = parse_expression(parser);
    TokenKind kind = parser->current.token.kind;
    if (kind < TOKEN_PLUS_ASSIGN || kind > TOKEN_ASSIGN) return left;
    Node *node = node_of_token(parser, NODE_ASSIGN);
    node->span.start = left->span.start;
    node->first = left;
    node->second = parse_expression(parser);
    return node_end(parser, node);
}

static void parse_statements(Parser *parser, Node *parent) {
    Node **tail = &parent->list;
    while (!at(parser, TOKEN_CLOSE_BRACE) && !at(parser, TOKEN_END)) {
        Keyword keyword = keyword_at(parser);
        if (parent->kind == NODE_CASE && (keyword == KEYWORD_CASE || keyword == KEYWORD_DEFAULT))
            return;
        nodes_append(&tail, parse_or_recover(parser, parse_statement));
    }
}

static Node *close_block(Parser *parser, Node *block) {
    if (at(parser, TOKEN_END)) {
        parser->has_given_up |= !parser->is_lost;
        parser_fail(parser, block->span, "nothing closes this `{`", NULL);
    }
    pass(parser);
    return node_end(parser, block);
}

/* block = "{" {statement} "}" */
Node *parse_block(Parser *parser) {
    Node *block = node_new(parser, NODE_BLOCK, expect(parser, TOKEN_OPEN_BRACE).span);
    parse_statements(parser, block);
    return close_block(parser, block);
}

/* header = "(" {simple ("," | ";")} expression ")" */
static void parse_header(Parser *parser, Node *node) {
    expect(parser, TOKEN_OPEN_PARENTHESIS);
    Node **tail = &node->list;
    for (;;) {
        node->first = parse_simple(parser);
        if (node->first->kind >= NODE_BINDING && take(parser, TOKEN_COMMA)) {
            nodes_append(&tail, node->first);
            continue;
        }
        if (!take(parser, TOKEN_SEMICOLON)) break;
        nodes_append(&tail, node->first);
    }
    if (node->first->kind >= NODE_EMPTY)
        parser_fail(parser, node->first->span, "this header ends without an expression to test",
                    "`==` compares; to define a name and then test it, write `(x = f(); x != 0)`");
    expect(parser, TOKEN_CLOSE_PARENTHESIS);
}

/* Whether the statement ends in an `if` with an `else`, and no braces around it. */
static bool ends_in_else(const Node *node) {
    while (node->kind == NODE_WHILE || node->kind == NODE_FOR || node->kind == NODE_DEFER)
        node = node->kind == NODE_DEFER ? node->first : node->second;
    return node->kind == NODE_IF && node->third;
}

/* if = "if" header statement ["else" statement] */
static Node *parse_if(Parser *parser) {
    Node *first = NULL;
    Node **slot = &first;
    /* A chain of `else if` is long, not deep. */
    do {
        Node *node = *slot = node_of_token(parser, NODE_IF);
        parse_header(parser, node);
        node->second = parse_inner_statement(parser);
        if (ends_in_else(node->second))
            parser_fail(parser, node->span, "an `else` after this `if` could belong to two `if`s",
                        "put braces around the inner `if`");
        slot = &node->third;
        if (!take_keyword(parser, KEYWORD_ELSE)) return first;
    } while (keyword_at(parser) == KEYWORD_IF);
    *slot = parse_inner_statement(parser);
    return first;
}

/* while = "while" header statement | "loop" statement */
static Node *parse_while(Parser *parser) {
    Node *node = node_of_token(parser, NODE_WHILE);
    if (node->name->keyword == KEYWORD_WHILE) parse_header(parser, node);
    node->second = parse_inner_statement(parser);
    return node;
}

/* for = "for" "(" [simple {"," simple}] ";" [expression] ";" [simple {"," simple}] ")" statement */
static Node *parse_for(Parser *parser) {
    Node *node = node_of_token(parser, NODE_FOR);
    expect(parser, TOKEN_OPEN_PARENTHESIS);
    node->list = parse_list(parser, TOKEN_SEMICOLON, parse_simple);
    if (!at(parser, TOKEN_SEMICOLON)) node->first = parse_expression(parser);
    node->third = node_new(parser, NODE_BLOCK, expect(parser, TOKEN_SEMICOLON).span);
    node->third->list = parse_list(parser, TOKEN_CLOSE_PARENTHESIS, parse_simple);
    FOR_NODES (step, node->third->list)
        if (step->kind >= NODE_BINDING)
            parser_fail(parser, step->span, "a definition here would change nothing",
                        "`=` binds a new name; `:=` assigns");
    node->second = parse_inner_statement(parser);
    return node;
}

/* switch = "switch" header "{" {("case" expression | "default") ":" {statement}} "}" */
static Node *parse_switch(Parser *parser) {
    Node *node = node_of_token(parser, NODE_SWITCH);
    parse_header(parser, node);
    node->second = node_new(parser, NODE_BLOCK, expect(parser, TOKEN_OPEN_BRACE).span);
    Node **tail = &node->second->list;
    while (!at(parser, TOKEN_CLOSE_BRACE) && !at(parser, TOKEN_END)) {
        Keyword keyword = keyword_at(parser);
        if (keyword != KEYWORD_CASE && keyword != KEYWORD_DEFAULT)
            return parser_expected(parser, "`case` or `default`");
        Node *one = node_of_token(parser, NODE_CASE);
        if (keyword == KEYWORD_CASE) one->first = parse_expression(parser);
        expect(parser, TOKEN_COLON);
        parse_statements(parser, one);
        nodes_append(&tail, one);
    }
    close_block(parser, node->second);
    return node;
}

/* jump = ("break" | "continue" | "return" [expression]) ";" */
static Node *parse_jump(Parser *parser, NodeKind kind) {
    Node *node = node_of_token(parser, kind);
    if (kind == NODE_RETURN && !at(parser, TOKEN_SEMICOLON)) node->first = parse_expression(parser);
    expect(parser, TOKEN_SEMICOLON);
    return node;
}

static Node *parse_defer(Parser *parser) {
    Node *node = node_of_token(parser, NODE_DEFER);
    node->first = parse_inner_statement(parser);
    return node;
}

/* statement = block | if | while | for | switch | jump | "defer" statement | definition | [simple]
 * ";" */
static Node *parse_statement(Parser *parser) {
    switch (keyword_at(parser)) {
    case KEYWORD_IF: return parse_if(parser);
    case KEYWORD_WHILE:
    case KEYWORD_LOOP: return parse_while(parser);
    case KEYWORD_FOR: return parse_for(parser);
    case KEYWORD_SWITCH: return parse_switch(parser);
    case KEYWORD_BREAK: return parse_jump(parser, NODE_BREAK);
    case KEYWORD_CONTINUE: return parse_jump(parser, NODE_CONTINUE);
    case KEYWORD_RETURN: return parse_jump(parser, NODE_RETURN);
    case KEYWORD_DEFER: return parse_defer(parser);
    case KEYWORD_IMPORT:
    case KEYWORD_NAMESPACE:
    case KEYWORD_COMPTIME:
    case KEYWORD_PRIVATE:
        return parser_fail(parser, parser->current.token.span,
                           "this belongs outside any function or unit", NULL);
    default: break;
    }
    if (at(parser, TOKEN_OPEN_BRACE)) return parse_block(parser);
    if (at(parser, TOKEN_SEMICOLON)) return node_of_token(parser, NODE_EMPTY);
    if (at_definition(parser)) return parse_definition(parser);
    Node *node = parse_simple(parser);
    if (node->kind == NODE_NAME && at(parser, TOKEN_NAME) &&
        parser->current.token.span.start == parser->previous_end + 1)
        return parser_fail(parser, span_join(node->span, parser->current.token.span),
                           "two names in a row",
                           "a variable is defined as `name: &type := value;`");
    return parse_statement_end(parser, node);
}

/* The rest of: simple ";" | user_statement, where user_statement = path "(" [list] ")" block */
Node *parse_statement_end(Parser *parser, Node *simple) {
    if (simple->kind == NODE_CALL && at(parser, TOKEN_OPEN_BRACE)) {
        Node *statement = node_new(parser, NODE_STATEMENT, simple->first->span);
        statement->first = simple;
        statement->second = parse_block(parser);
        return statement;
    }
    if (parser->is_template && at(parser, TOKEN_END) && simple->kind < NODE_EMPTY)
        simple->flags |= NODE_IS_RESULT;
    else expect(parser, TOKEN_SEMICOLON);
    return simple;
}

/* template = {statement} [expression] */
Node *parse_template(Parser *parser) {
    Node *sequence = node_new(parser, NODE_SEQUENCE, parser->current.token.span);
    parse_statements(parser, sequence);
    if (!at(parser, TOKEN_END)) parser_expected(parser, "a statement");
    Node **last = &sequence->list;
    while (*last && (*last)->next) last = &(*last)->next;
    if (!*last || !((*last)->flags & NODE_IS_RESULT)) return sequence;
    sequence->first = *last;
    *last = NULL;
    return sequence->list ? sequence : sequence->first;
}
