/* Mainline's expressions, which include its types. */
#include "compiler/lang/syntax/rules.h"

/* field = ["private" | "comptime"] [name ":"] type */
static Node *parse_field(Parser *parser) {
    uint16_t flags = take_keyword(parser, KEYWORD_PRIVATE)    ? NODE_IS_PRIVATE
                     : take_keyword(parser, KEYWORD_COMPTIME) ? NODE_IS_COMPTIME
                                                              : 0;
    Node *field = node_new(parser, NODE_FIELD, parser->current.token.span);
    field->flags = flags;
    if (parser->next.token.kind == TOKEN_COLON) {
        field->name = expect_name(parser);
        pass(parser);
    }
    field->first = parse_expression(parser);
    return field;
}

/* struct = ("struct" | "union") [name ["(" field {"," field} ")"]] ["{" {field ";"} "}"] */
Node *parse_struct(Parser *parser, bool has_name) {
    bool is_union = keyword_at(parser) == KEYWORD_UNION;
    Node *node = node_new(parser, NODE_STRUCT, pass(parser).span);
    node->flags = is_union ? NODE_IS_UNION : 0;
    if (has_name) {
        node->span = parser->current.token.span;
        node->name = expect_name(parser);
    }
    if (has_name && at(parser, TOKEN_OPEN_PARENTHESIS)) {
        node->first = node_of_token(parser, NODE_BLOCK);
        node->first->list = parse_list(parser, TOKEN_CLOSE_PARENTHESIS, parse_field);
    } else if (has_name && at(parser, TOKEN_SEMICOLON)) {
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
    if (at(parser, TOKEN_CLOSE_PARENTHESIS) || at(parser, TOKEN_ELLIPSIS) ||
        keyword_at(parser) == KEYWORD_COMPTIME)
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
        node_derive_flags(group);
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

/* tuple = {attribute} struct | ("struct" | "union") name */
static Node *parse_tuple(Parser *parser) {
    Node *attributes = parse_attributes(parser);
    if (keyword_at(parser) != KEYWORD_STRUCT && keyword_at(parser) != KEYWORD_UNION)
        return parser_expected(parser, "`struct` or `union`");
    if (!attributes && parser->next.name) {
        Node *tag = node_of_token(parser, NODE_TAG);
        tag->name = expect_name(parser);
        return node_end(parser, tag);
    }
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
    node_derive_flags(node);
    return node_end(parser, node);
}

static const bool is_prefix[TOKEN_KIND_COUNT] = {[TOKEN_PLUS] = true,      [TOKEN_MINUS] = true,
                                                 [TOKEN_NOT] = true,       [TOKEN_TILDE] = true,
                                                 [TOKEN_INCREMENT] = true, [TOKEN_DECREMENT] = true,
                                                 [TOKEN_AMPERSAND] = true, [TOKEN_STAR] = true};

/* unary = ("+" | "-" | "!" | "~" | "++" | "--" | ("*" | "&") qualifiers) unary | postfix */
Node *parse_unary(Parser *parser) {
    return parse_nested(parser,
                        is_prefix[parser->current.token.kind] ? parse_prefix : parse_postfix);
}

/* C's, in tens so that a user's operator can come between two. 0 for what is no binary operator. */
static const uint8_t precedences[TOKEN_KIND_COUNT] = {
    [TOKEN_OR] = 10,          [TOKEN_AND] = 20,           [TOKEN_BAR] = 30,
    [TOKEN_CARET] = 40,       [TOKEN_AMPERSAND] = 50,     [TOKEN_EQUAL] = 60,
    [TOKEN_NOT_EQUAL] = 60,   [TOKEN_LESS] = 70,          [TOKEN_LESS_EQUAL] = 70,
    [TOKEN_GREATER] = 70,     [TOKEN_GREATER_EQUAL] = 70, [TOKEN_SHIFT_LEFT] = 80,
    [TOKEN_SHIFT_RIGHT] = 80, [TOKEN_PLUS] = 90,          [TOKEN_MINUS] = 90,
    [TOKEN_STAR] = 100,       [TOKEN_SLASH] = 100,        [TOKEN_PERCENT] = 100};

static bool continues_operator(const Parser *parser) {
    TokenKind kind = parser->next.token.kind;
    return parser->next.token.span.start == parser->current.token.span.end && kind >= TOKEN_BIND;
}

/* user_operator = a run of two or more operator tokens
 * One that C could read as an operator and prefixes, such as `**`, needs a space on each side. */
static Node *parse_user_operator(Parser *parser) {
    enum { MOST_TOKENS = 8 };
    Token first = parser->current.token;
    bool could_be_c = precedences[first.kind];
    if (!continues_operator(parser) || (!could_be_c && first.kind != TOKEN_TILDE &&
                                        first.kind != TOKEN_NOT && first.kind != TOKEN_QUESTION))
        return NULL;
    Parser ahead = *parser;
    for (unsigned count = 1; continues_operator(&ahead) && count < MOST_TOKENS; count++) {
        pass(&ahead);
        could_be_c &= is_prefix[ahead.current.token.kind];
    }
    Span span = span_join(first.span, pass(&ahead).span);
    if (could_be_c &&
        (parser->previous_end == span.start || ahead.current.token.span.start == span.end))
        return NULL;
    *parser = ahead;
    Node *node = node_new(parser, NODE_OPERATOR, span);
    node->name = name_of(parser->names, context_text(parser->context, span));
    return node;
}

/* expression = unary {(operator | user_operator) unary} */
Node *parse_expression(Parser *parser) {
    Node *first = parse_unary(parser);
    Node *operators = NULL;
    Node **tail = &operators;
    bool is_known = true;
    while (parser->current.token.kind >= TOKEN_PLUS) {
        Node *node = parse_user_operator(parser);
        if (!node && !precedences[parser->current.token.kind]) break;
        is_known &= !node;
        if (!node) node = node_of_token(parser, NODE_BINARY);
        node->precedence = precedences[node->token];
        node->second = parse_unary(parser);
        nodes_append(&tail, node);
    }
    if (is_known) return operators ? node_of_chain(first, operators) : first;
    Node *chain = node_new(parser, NODE_CHAIN, first->span);
    chain->first = first;
    chain->list = operators;
    return node_end(parser, chain);
}
