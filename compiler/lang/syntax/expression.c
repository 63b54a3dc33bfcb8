/* Mainline's expressions, which include its types. */
#include "compiler/lang/syntax/rules.h"

enum { LITERAL_FLAGS = NODE_IS_LITERAL | NODE_HAS_FLOAT | NODE_HAS_SIZE };

/* field = [name ":"] type */
static Node *parse_field(Parser *parser) {
    bool is_private = take_keyword(parser, KEYWORD_PRIVATE);
    Node *field = node_new(parser, NODE_FIELD, parser->current.token.span);
    field->flags = is_private ? NODE_IS_PRIVATE : 0;
    if (parser->next.token.kind == TOKEN_COLON) {
        field->name = expect_name(parser);
        pass(parser);
    }
    field->first = parse_expression(parser);
    return field;
}

/* struct = ("struct" | "union") [name] ["{" {["private"] field ";"} "}"] */
Node *parse_struct(Parser *parser, bool has_name) {
    bool is_union = keyword_at(parser) == KEYWORD_UNION;
    Node *node = node_new(parser, NODE_STRUCT, pass(parser).span);
    node->flags = is_union ? NODE_IS_UNION : 0;
    if (has_name) {
        node->span = parser->current.token.span;
        node->name = expect_name(parser);
    }
    if (has_name && at(parser, TOKEN_SEMICOLON)) {
        node->flags |= NODE_IS_OPAQUE;
        return node;
    }
    expect(parser, TOKEN_OPEN_BRACE);
    Node **tail = &node->list;
    while (!at(parser, TOKEN_CLOSE_BRACE) && !at(parser, TOKEN_END)) {
        nodes_append(&tail, parse_field(parser));
        expect(parser, TOKEN_SEMICOLON);
    }
    expect(parser, TOKEN_CLOSE_BRACE);
    return has_name ? node : node_end(parser, node);
}

/* The rest of: function_type = "(" [field {"," field}] ["," "..."] ")" "~>" unary */
static Node *parse_function_type(Parser *parser, Span open, Node *first) {
    Node *type = node_new(parser, NODE_FUNCTION_TYPE, open);
    Node **tail = &type->list;
    if (first) nodes_append(&tail, first);
    for (bool is_first = !first; is_first || take(parser, TOKEN_COMMA); is_first = false) {
        if (take(parser, TOKEN_ELLIPSIS)) type->flags |= NODE_IS_VARIADIC;
        if (type->flags || at(parser, TOKEN_CLOSE_PARENTHESIS)) break;
        nodes_append(&tail, parse_field(parser));
    }
    expect(parser, TOKEN_CLOSE_PARENTHESIS);
    if (!at(parser, TOKEN_YIELDS))
        return parser_expected(parser, "`~>` and a result type after this list of parameters");
    pass(parser);
    type->first = parse_unary(parser);
    return node_end(parser, type);
}

/* "(" expression ")" | "(" expression ":" type ")" | function_type */
static Node *parse_parenthesised(Parser *parser) {
    Span open = pass(parser).span;
    if (at(parser, TOKEN_CLOSE_PARENTHESIS) || at(parser, TOKEN_ELLIPSIS))
        return parse_function_type(parser, open, NULL);
    Node *inner = parse_expression(parser);
    Node *type = take(parser, TOKEN_COLON) ? parse_expression(parser) : NULL;
    if (at(parser, TOKEN_COMMA) ||
        (at(parser, TOKEN_CLOSE_PARENTHESIS) && parser->next.token.kind == TOKEN_YIELDS)) {
        if (type && inner->kind != NODE_NAME)
            return parser_fail(parser, inner->span, "expected the name of a parameter", NULL);
        Node *field = node_new(parser, NODE_FIELD, inner->span);
        field->name = type ? inner->name : NULL;
        field->first = type ? type : inner;
        return parse_function_type(parser, open, field);
    }
    expect(parser, TOKEN_CLOSE_PARENTHESIS);
    if (!type) {
        Node *group = node_new(parser, NODE_GROUP, open);
        group->first = inner;
        group->flags = inner->flags & LITERAL_FLAGS;
        return node_end(parser, group);
    }
    Node *cast = node_new(parser, NODE_CAST, open);
    cast->first = inner;
    cast->second = type;
    return node_end(parser, cast);
}

/* query = ("sizeof" | "alignof" | "typeof") "(" expression ")" */
static Node *parse_query(Parser *parser) {
    Node *node = node_of_token(parser, NODE_QUERY);
    if (node->name->keyword != KEYWORD_TYPEOF) node->flags = NODE_IS_LITERAL | NODE_HAS_SIZE;
    expect(parser, TOKEN_OPEN_PARENTHESIS);
    node->first = parse_expression(parser);
    expect(parser, TOKEN_CLOSE_PARENTHESIS);
    return node_end(parser, node);
}

/* tuple = {attribute} struct */
static Node *parse_tuple(Parser *parser) {
    Node *attributes = parse_attributes(parser);
    if (keyword_at(parser) != KEYWORD_STRUCT && keyword_at(parser) != KEYWORD_UNION)
        return parser_expected(parser, "`struct` or `union`");
    Node *node = parse_struct(parser, false);
    node->third = attributes;
    return node;
}

static Node *parse_word(Parser *parser) {
    switch (keyword_at(parser)) {
    case KEYWORD_NONE: return node_of_token(parser, NODE_NAME);
    case KEYWORD_SIZEOF:
    case KEYWORD_ALIGNOF:
    case KEYWORD_TYPEOF: return parse_query(parser);
    case KEYWORD_STRUCT:
    case KEYWORD_UNION: return parse_tuple(parser);
    case KEYWORD_CONST:
    case KEYWORD_VOLATILE:
        return parser_fail(parser, parser->current.token.span,
                           "only what a pointer or reference leads to is const or volatile",
                           "write `*const T` or `&const T`; a value bound with `=` never changes");
    default: return parser_expected(parser, "an expression");
    }
}

/* primary = name | number | string | character | parenthesised | "{" [list] "}" | query | tuple */
static Node *parse_primary(Parser *parser) {
    Node *node;
    switch (parser->current.token.kind) {
    case TOKEN_NAME: return parse_word(parser);
    case TOKEN_STRING: return node_of_token(parser, NODE_STRING);
    case TOKEN_CHARACTER: return node_of_token(parser, NODE_CHARACTER);
    case TOKEN_OPEN_PARENTHESIS: return parse_parenthesised(parser);
    case TOKEN_AT: return parse_tuple(parser);
    case TOKEN_INTEGER:
    case TOKEN_FLOAT:
        node = node_of_token(parser, at(parser, TOKEN_FLOAT) ? NODE_FLOAT : NODE_INTEGER);
        node->flags = NODE_IS_LITERAL | (node->kind == NODE_FLOAT ? NODE_HAS_FLOAT : 0);
        return node;
    case TOKEN_OPEN_BRACE:
        node = node_of_token(parser, NODE_AGGREGATE);
        node->list = parse_list(parser, TOKEN_CLOSE_BRACE, parse_expression);
        return node_end(parser, node);
    default: return parser_expected(parser, "an expression");
    }
}

/* postfix = primary {"(" [list] ")" | "[" [expression] "]" | ("." | "->") name | "++" | "--"} */
static Node *parse_postfix(Parser *parser) {
    static const uint8_t kinds[TOKEN_KIND_COUNT] = {[TOKEN_OPEN_PARENTHESIS] = NODE_CALL,
                                                    [TOKEN_OPEN_BRACKET] = NODE_INDEX,
                                                    [TOKEN_DOT] = NODE_MEMBER,
                                                    [TOKEN_ARROW] = NODE_MEMBER,
                                                    [TOKEN_INCREMENT] = NODE_POSTFIX,
                                                    [TOKEN_DECREMENT] = NODE_POSTFIX};
    Node *operand = parse_primary(parser);
    while (kinds[parser->current.token.kind]) {
        Node *node = node_of_token(parser, kinds[parser->current.token.kind]);
        node->span.start = operand->span.start;
        node->first = operand;
        if (node->kind == NODE_CALL) {
            node->list = parse_list(parser, TOKEN_CLOSE_PARENTHESIS, parse_expression);
        } else if (node->kind == NODE_INDEX) {
            if (!at(parser, TOKEN_CLOSE_BRACKET)) node->second = parse_expression(parser);
            expect(parser, TOKEN_CLOSE_BRACKET);
        } else if (node->kind == NODE_MEMBER) {
            node->name = expect_name(parser);
        }
        operand = node_end(parser, node);
    }
    return operand;
}

/* qualifiers = {"const" | "volatile" | "addrspace" "(" expression ")"} */
static void parse_qualifiers(Parser *parser, Node *node) {
    for (;;) {
        if (take_keyword(parser, KEYWORD_CONST)) {
            node->flags |= NODE_IS_CONST;
        } else if (take_keyword(parser, KEYWORD_VOLATILE)) {
            node->flags |= NODE_IS_VOLATILE;
        } else if (!node->second && take_keyword(parser, KEYWORD_ADDRSPACE)) {
            expect(parser, TOKEN_OPEN_PARENTHESIS);
            node->second = parse_expression(parser);
            expect(parser, TOKEN_CLOSE_PARENTHESIS);
        } else {
            return;
        }
    }
}

static Node *parse_prefix(Parser *parser) {
    Node *node = node_of_token(parser, NODE_PREFIX);
    if (node->token == TOKEN_STAR || node->token == TOKEN_AMPERSAND) parse_qualifiers(parser, node);
    node->first = parse_unary(parser);
    if (node->token == TOKEN_PLUS || node->token == TOKEN_MINUS || node->token == TOKEN_TILDE)
        node->flags = node->first->flags & LITERAL_FLAGS;
    return node_end(parser, node);
}

/* unary = ("+" | "-" | "!" | "~" | "++" | "--" | ("*" | "&") qualifiers) unary | postfix */
Node *parse_unary(Parser *parser) {
    static const bool is_prefix[TOKEN_KIND_COUNT] = {
        [TOKEN_PLUS] = true,      [TOKEN_MINUS] = true,     [TOKEN_NOT] = true,
        [TOKEN_TILDE] = true,     [TOKEN_INCREMENT] = true, [TOKEN_DECREMENT] = true,
        [TOKEN_AMPERSAND] = true, [TOKEN_STAR] = true};
    return parse_nested(parser,
                        is_prefix[parser->current.token.kind] ? parse_prefix : parse_postfix);
}

/* C's, from || up. 0 for what is no binary operator. */
static const uint8_t precedences[TOKEN_KIND_COUNT] = {
    [TOKEN_OR] = 1,          [TOKEN_AND] = 2,     [TOKEN_BAR] = 3,           [TOKEN_CARET] = 4,
    [TOKEN_AMPERSAND] = 5,   [TOKEN_EQUAL] = 6,   [TOKEN_NOT_EQUAL] = 6,     [TOKEN_LESS] = 7,
    [TOKEN_LESS_EQUAL] = 7,  [TOKEN_GREATER] = 7, [TOKEN_GREATER_EQUAL] = 7, [TOKEN_SHIFT_LEFT] = 8,
    [TOKEN_SHIFT_RIGHT] = 8, [TOKEN_PLUS] = 9,    [TOKEN_MINUS] = 9,         [TOKEN_STAR] = 10,
    [TOKEN_SLASH] = 10,      [TOKEN_PERCENT] = 10};

/* binary = unary {operator unary}, where each operator binds more tightly than `floor` */
static Node *parse_binary(Parser *parser, unsigned floor) {
    Node *left = parse_unary(parser);
    while (precedences[parser->current.token.kind] > floor) {
        Node *node = node_of_token(parser, NODE_BINARY);
        node->first = left;
        node->second = parse_binary(parser, precedences[node->token]);
        node->span.start = left->span.start;
        if (node->token <= TOKEN_SHIFT_RIGHT &&
            (left->flags & node->second->flags & NODE_IS_LITERAL))
            node->flags = (left->flags | node->second->flags) & LITERAL_FLAGS;
        left = node_end(parser, node);
    }
    return left;
}

Node *parse_expression(Parser *parser) {
    return parse_binary(parser, 0);
}
