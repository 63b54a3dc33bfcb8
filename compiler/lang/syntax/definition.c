/* Mainline's definitions, and what else stands at the top of a file. */
#include "compiler/lang/syntax/rules.h"

#include <string.h>

static bool is_placeholder(const Parser *parser) {
    return parser->current.name && text_equal(parser->current.name->text, "_");
}

/* special = "(" ("_" | name | operator | "." | "(" ")" | "[" "]")... ")", before ":" or "="
 * Returns it without spaces, or NULL if there is none; lowering knows which mean something. */
static const char *read_special(Parser *parser) {
    enum { MOST_TOKENS = 6 };
    const char *text = "";
    unsigned depth = 0;
    bool has_placeholder = false;
    for (unsigned count = 0; count <= MOST_TOKENS && !at(parser, TOKEN_END); count++) {
        has_placeholder |= count <= 2 && is_placeholder(parser);
        if (count == 2 && !has_placeholder) return NULL;
        Token token = pass(parser);
        Bytes part = context_text(parser->context, token.span);
        text = text_format(parser->arena, "%s%.*s", text, (int)part.size, part.data);
        depth += token.kind == TOKEN_OPEN_PARENTHESIS;
        depth -= token.kind == TOKEN_CLOSE_PARENTHESIS;
        if (!depth)
            return has_placeholder && (at(parser, TOKEN_COLON) || at(parser, TOKEN_BIND)) ? text
                                                                                          : NULL;
    }
    return NULL;
}

bool at_definition(const Parser *parser) {
    TokenKind next = parser->next.token.kind;
    Keyword keyword = keyword_at(parser);
    if (at_name(parser)) return next == TOKEN_COLON || next == TOKEN_BIND;
    if (keyword == KEYWORD_STRUCT || keyword == KEYWORD_UNION) return next != TOKEN_OPEN_BRACE;
    if (keyword == KEYWORD_USING || at(parser, TOKEN_AT)) return true;
    Parser ahead = *parser;
    return at(parser, TOKEN_OPEN_PARENTHESIS) && read_special(&ahead);
}

/* attribute = "@" name ["(" expression ")"] */
Node *parse_attributes(Parser *parser) {
    Node *head = NULL;
    Node **tail = &head;
    while (at(parser, TOKEN_AT)) {
        Node *attribute = node_of_token(parser, NODE_ATTRIBUTE);
        attribute->name = expect_name(parser);
        /* After a space, a parenthesis starts a special identifier. */
        if (parser->current.token.span.start == parser->previous_end &&
            take(parser, TOKEN_OPEN_PARENTHESIS)) {
            attribute->first = parse_expression(parser);
            expect(parser, TOKEN_CLOSE_PARENTHESIS);
        }
        nodes_append(&tail, node_end(parser, attribute));
    }
    return head;
}

/* path = name {"." name} */
static Node *parse_path(Parser *parser) {
    Node *path = node_new(parser, NODE_NAME, parser->current.token.span);
    path->name = expect_name(parser);
    for (unsigned depth = 1; at(parser, TOKEN_DOT) && depth < NESTING_LIMIT; depth++) {
        Node *member = node_of_token(parser, NODE_MEMBER);
        member->span.start = path->span.start;
        member->first = path;
        member->name = expect_name(parser);
        path = node_end(parser, member);
    }
    return path;
}

static void parse_defined_name(Parser *parser, Node *node) {
    Parser ahead = *parser;
    const char *special = at(parser, TOKEN_OPEN_PARENTHESIS) ? read_special(&ahead) : NULL;
    if (!special) {
        node->name = expect_name(parser);
        return;
    }
    *parser = ahead;
    node->name = name_of_text(parser->names, special);
    node->flags |= NODE_IS_SPECIAL;
    node_end(parser, node);
}

/* named = (name | special) ("=" expression | ":" unary ["=" expression | ":=" expression | block])
 */
static Node *parse_named(Parser *parser) {
    Node *node = node_new(parser, NODE_DECLARATION, parser->current.token.span);
    parse_defined_name(parser, node);
    if (!at(parser, TOKEN_BIND)) {
        expect(parser, TOKEN_COLON);
        node->first = parse_unary(parser);
    }
    if (at(parser, TOKEN_BIND) || at(parser, TOKEN_ASSIGN)) {
        node->kind = pass(parser).kind == TOKEN_BIND ? NODE_BINDING : NODE_VARIABLE;
        node->second = parse_expression(parser);
    } else if (at(parser, TOKEN_OPEN_BRACE)) {
        node->kind = NODE_FUNCTION;
        node->second = parse_block(parser);
    }
    return node;
}

/* definition = {attribute} ["private"] (named | struct) | "using" path */
Node *parse_bare_definition(Parser *parser) {
    if (keyword_at(parser) == KEYWORD_USING) {
        Node *node = node_new(parser, NODE_USING, pass(parser).span);
        node->first = parse_path(parser);
        return node;
    }
    bool is_private = take_keyword(parser, KEYWORD_PRIVATE);
    Node *attributes = parse_attributes(parser);
    is_private = is_private || take_keyword(parser, KEYWORD_PRIVATE);
    bool is_struct = keyword_at(parser) == KEYWORD_STRUCT || keyword_at(parser) == KEYWORD_UNION;
    Node *node = is_struct ? parse_struct(parser, true) : parse_named(parser);
    node->third = attributes;
    if (is_private) node->flags |= NODE_IS_PRIVATE;
    return node;
}

Node *parse_definition(Parser *parser) {
    Node *node = parse_bare_definition(parser);
    if (node->kind != NODE_FUNCTION) expect(parser, TOKEN_SEMICOLON);
    return node;
}

static Node *parse_mainline_item(Parser *parser);

/* namespace = "namespace" path "{" {item} "}" */
static Node *parse_namespace(Parser *parser) {
    Node *node = node_new(parser, NODE_NAMESPACE, pass(parser).span);
    node->first = parse_path(parser);
    expect(parser, TOKEN_OPEN_BRACE);
    Node **tail = &node->list;
    while (!at(parser, TOKEN_CLOSE_BRACE) && !at(parser, TOKEN_END))
        nodes_append(&tail, parse_or_recover(parser, parse_mainline_item));
    expect(parser, TOKEN_CLOSE_BRACE);
    return node;
}

/* import = "import" string ";" */
static Node *parse_import(Parser *parser) {
    Node *node = node_new(parser, NODE_IMPORT, pass(parser).span);
    if (!at(parser, TOKEN_STRING)) return parser_expected(parser, "a file's name in double quotes");
    node->first = node_of_token(parser, NODE_STRING);
    expect(parser, TOKEN_SEMICOLON);
    return node;
}

/* unit = ["comptime"] block */
static Node *parse_unit(Parser *parser) {
    Node *unit = node_new(parser, NODE_UNIT, parser->current.token.span);
    if (take_keyword(parser, KEYWORD_COMPTIME)) unit->flags = NODE_IS_COMPTIME;
    unit->first = parse_block(parser);
    return unit;
}

/* item = unit | namespace | import | definition | call ";" | user_statement | ";" */
static Node *parse_mainline_item(Parser *parser) {
    Keyword keyword = keyword_at(parser);
    if (keyword == KEYWORD_COMPTIME || at(parser, TOKEN_OPEN_BRACE)) return parse_unit(parser);
    if (keyword == KEYWORD_NAMESPACE) return parse_namespace(parser);
    if (keyword == KEYWORD_IMPORT) return parse_import(parser);
    if (at(parser, TOKEN_SEMICOLON)) return node_of_token(parser, NODE_EMPTY);
    if (keyword == KEYWORD_PRIVATE || at_definition(parser)) return parse_definition(parser);
    if (!at(parser, TOKEN_NAME)) return parser_expected(parser, "a definition or a unit");
    Span start = parser->current.token.span;
    /* Lowering knows whether it is an extension's. */
    Node *call = at_name(parser) && !parser->next.name ? parse_expression(parser) : NULL;
    if (call && call->kind == NODE_CALL) return parse_statement_end(parser, call);
    return parser_fail(parser, start, "expected a definition or a unit", TOP_LEVEL_ADVICE);
}

Node *parse_item(Parser *parser) {
    if (at(parser, TOKEN_END) || context_gave_up(parser->context)) return NULL;
    return parse_or_recover(parser, parser->is_mainline ? parse_mainline_item : parse_starter_unit);
}
