/* What the parser's files share. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_RULES_H
#define LANGC_COMPILER_LANG_SYNTAX_RULES_H

#include "compiler/context/diagnostics.h"
#include "compiler/lang/syntax/parser.h"

static inline bool at(const Parser *parser, TokenKind kind) {
    return parser->current.token.kind == kind;
}

static inline Keyword keyword_at(const Parser *parser) {
    return parser->current.name ? parser->current.name->keyword : KEYWORD_NONE;
}

static inline bool at_name(const Parser *parser) {
    return parser->current.name && !parser->current.name->keyword;
}

/* Each returns the token that it passes. */
Token pass(Parser *parser);
Token expect(Parser *parser, TokenKind kind);
bool take(Parser *parser, TokenKind kind);
bool take_keyword(Parser *parser, Keyword keyword);
Name *expect_name(Parser *parser);

/* Reports that `wanted` should be at the current token. Returns a NODE_ERROR. */
Node *parser_expected(Parser *parser, const char *wanted);
Node *parser_fail(Parser *parser, Span span, const char *message, const char *remedy);
/* Calls `rule`, and after an error in it skips to where the next statement or item starts. */
Node *parse_or_recover(Parser *parser, Node *(*rule)(Parser *parser));
/* Calls `rule`, one level deeper. */
Node *parse_nested(Parser *parser, Node *(*rule)(Parser *parser));

Node *node_new(Parser *parser, NodeKind kind, Span span);
/* A node for the current token, which it passes. */
Node *node_of_token(Parser *parser, NodeKind kind);
/* Makes the node's span end with the last token that was passed. */
Node *node_end(const Parser *parser, Node *node);
/* Appends to a list, of which `*tail` is the open end. */
static inline void nodes_append(Node ***tail, Node *node) {
    **tail = node;
    *tail = &node->next;
}

/* Calls `rule` for each element of a comma list, up to and including `close`. */
Node *parse_list(Parser *parser, TokenKind close, Node *(*rule)(Parser *parser));
Node *parse_expression(Parser *parser);
Node *parse_unary(Parser *parser);
Node *parse_struct(Parser *parser, bool has_name);
Node *parse_attributes(Parser *parser);
Node *parse_block(Parser *parser);
Node *parse_statement_end(Parser *parser, Node *simple);
bool at_definition(const Parser *parser);
/* Without the semicolon, which a header does not have. */
Node *parse_bare_definition(Parser *parser);
Node *parse_definition(Parser *parser);
Node *parse_starter_unit(Parser *parser);

#endif
