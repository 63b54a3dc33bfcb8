/* The Starter Language: calls, in order, and names for their results. */
#include "compiler/lang/syntax/rules.h"

#include <string.h>

static Node *parse_starter_expression(Parser *parser);

static bool is_decimal(Bytes text) {
    return strspn(text.data, "0123456789") == text.size && (text.size == 1 || *text.data != '0');
}

/* integer = ["+" | "-"] digits */
static Node *parse_integer(Parser *parser) {
    Node *sign = at(parser, TOKEN_INTEGER) ? NULL : node_of_token(parser, NODE_PREFIX);
    if (!at(parser, TOKEN_INTEGER) ||
        !is_decimal(context_text(parser->context, parser->current.token.span)))
        return parser_expected(parser, "a decimal integer with no leading zero");
    Node *number = node_of_token(parser, NODE_INTEGER);
    number->flags = NODE_IS_LITERAL;
    if (!sign) return number;
    sign->first = number;
    sign->flags = NODE_IS_LITERAL;
    return node_end(parser, sign);
}

/* primary = name | integer | string | character */
static Node *parse_primary(Parser *parser) {
    switch (parser->current.token.kind) {
    case TOKEN_NAME: return node_of_token(parser, NODE_NAME);
    case TOKEN_STRING: return node_of_token(parser, NODE_STRING);
    case TOKEN_CHARACTER: return node_of_token(parser, NODE_CHARACTER);
    case TOKEN_INTEGER:
    case TOKEN_PLUS:
    case TOKEN_MINUS: return parse_integer(parser);
    default: return parser_expected(parser, "a name, an integer, a string or a character");
    }
}

/* expression = primary {"(" [expression {"," expression}] ")"} */
static Node *parse_calls(Parser *parser) {
    Node *node = parse_primary(parser);
    while (take(parser, TOKEN_OPEN_PARENTHESIS)) {
        Node *call = node_new(parser, NODE_CALL, node->span);
        call->first = node;
        call->list = parse_list(parser, TOKEN_CLOSE_PARENTHESIS, parse_starter_expression);
        node = node_end(parser, call);
    }
    return node;
}

static Node *parse_starter_expression(Parser *parser) {
    return parse_nested(parser, parse_calls);
}

/* statement = [[name "="] expression] ";" */
static Node *parse_statement(Parser *parser) {
    if (at(parser, TOKEN_SEMICOLON)) return node_of_token(parser, NODE_EMPTY);
    Node *node;
    if (at(parser, TOKEN_NAME) && parser->next.token.kind == TOKEN_BIND) {
        node = node_of_token(parser, NODE_BINDING);
        pass(parser);
        node->second = parse_starter_expression(parser);
    } else {
        node = parse_starter_expression(parser);
    }
    expect(parser, TOKEN_SEMICOLON);
    return node;
}

/* unit = "{" {statement} "}" */
Node *parse_starter_unit(Parser *parser) {
    Node *unit = node_new(parser, NODE_UNIT, expect(parser, TOKEN_OPEN_BRACE).span);
    /* All that follows is likely to be Mainline too. */
    parser->has_given_up |= parser->is_lost;
    unit->first = node_new(parser, NODE_BLOCK, unit->span);
    Node **tail = &unit->first->list;
    while (!at(parser, TOKEN_CLOSE_BRACE) && !at(parser, TOKEN_END))
        nodes_append(&tail, parse_or_recover(parser, parse_statement));
    expect(parser, TOKEN_CLOSE_BRACE);
    node_end(parser, unit->first);
    return unit;
}
