/* Moving through the tokens, and recovering from errors. */
#include "compiler/lang/syntax/lexer.h"
#include "compiler/lang/syntax/rules.h"

#include <string.h>

static Lookahead read_token(Parser *parser) {
    Lookahead read = {.token = tokens_next_significant(&parser->stream)};
    size_t size = read.token.span.end - read.token.span.start;
    if (read.token.kind == TOKEN_NAME)
        read.name = name_of(parser->names, (Bytes){parser->stream.next - size, size});
    return read;
}

static void open_stream(Parser *parser, Context *context, Names *names, TokenStream stream) {
    *parser = (Parser){.context = context, .names = names, .stream = stream};
    parser->current = read_token(parser);
    parser->next = read_token(parser);
}

void parser_open(Parser *parser, Context *context, Names *names, const SourceFile *file) {
    open_stream(parser, context, names, tokens_open(file, lang_scan, NULL));
}

void parser_open_template(Parser *parser, Context *context, Names *names, const SourceFile *file) {
    open_stream(parser, context, names, tokens_open(file, lang_scan_template, NULL));
    parser->is_mainline = parser->is_template = true;
}

Token pass(Parser *parser) {
    Token passed = parser->current.token;
    if (passed.kind == TOKEN_END) return passed;
    parser->braces += passed.kind == TOKEN_OPEN_BRACE;
    parser->braces -= passed.kind == TOKEN_CLOSE_BRACE && parser->braces;
    parser->previous_end = passed.span.end;
    parser->current = parser->next;
    parser->next = read_token(parser);
    return passed;
}

bool take(Parser *parser, TokenKind kind) {
    if (!at(parser, kind)) return false;
    pass(parser);
    return true;
}

bool take_keyword(Parser *parser, Keyword keyword) {
    return keyword_at(parser) == keyword && take(parser, TOKEN_NAME);
}

static Node *get_lost(Parser *parser) {
    if (!parser->is_lost) parser->lost_at = parser->current;
    parser->is_lost = true;
    parser->current = (Lookahead){.token = {TOKEN_END, parser->lost_at.token.span}};
    return node_new(parser, NODE_ERROR, parser->current.token.span);
}

Node *parser_fail(Parser *parser, Span span, const char *message, const char *remedy) {
    if (!parser->is_lost) error_at(parser->context, span, "%s", message);
    if (!parser->is_lost && remedy) help(parser->context, "%s", remedy);
    return get_lost(parser);
}

void help_enable_mainline(Context *context) {
    help(context, "a .void file starts in the Starter Language; for Mainline, begin it with\n"
                  "        { v_import(\"mainline.void\"); }\n"
                  "        { v_enable_mainline(); }");
}

static bool starts_line(const Parser *parser) {
    Position start = parser->current.token.span.start;
    if (!parser->previous_end) return true;
    Bytes gap = context_text(parser->context, (Span){parser->previous_end, start});
    return memchr(gap.data, '\n', gap.size);
}

static bool is_assignment(TokenKind kind) {
    return kind >= TOKEN_PLUS_ASSIGN && kind <= TOKEN_ASSIGN;
}

static void explain_unexpected(Parser *parser, Token token) {
    Context *context = parser->context;
    char first = *context_text(context, token.span).data;
    if (!parser->is_mainline) help_enable_mainline(context);
    else if (token.kind == TOKEN_BIND)
        help(context, "`=` binds a name; `:=` assigns, and `==` compares");
    else if (is_assignment(token.kind))
        help(context, "an assignment is a statement, and cannot be inside an expression");
    else if (first == '?') help(context, "Lang has no `?:`; use `if`");
    else if (first == '#')
        help(context, "Lang has no preprocessor; `import \"file\";` reads a file");
}

Node *parser_expected(Parser *parser, const char *wanted) {
    Token token = parser->current.token;
    if (parser->is_lost) return get_lost(parser);
    /* What is missing at the end of a line is pointed to there, and not on the next one. */
    bool is_missing = parser->previous_end && (token.kind == TOKEN_END ||
                                               (text_equal(wanted, "`;`") && starts_line(parser)));
    Span span = is_missing ? (Span){parser->previous_end, parser->previous_end} : token.span;
    if (token.kind == TOKEN_INVALID) token_report_invalid(parser->context, token);
    else
        error_at(parser->context, span, "expected %s, but found %s", wanted,
                 token_describe(parser->context, token));
    if (!is_missing) explain_unexpected(parser, token);
    parser->has_given_up |= token.kind == TOKEN_END || parser->next.token.kind == TOKEN_END;
    return get_lost(parser);
}

Token expect(Parser *parser, TokenKind kind) {
    if (!at(parser, kind))
        parser_expected(parser, text_format(parser->arena, "`%s`", token_kind_text(kind)));
    return pass(parser);
}

Name *expect_name(Parser *parser) {
    Name *name = parser->current.name;
    if (!at_name(parser)) parser_expected(parser, name ? "a name that is no keyword" : "a name");
    pass(parser);
    return parser->is_lost ? NULL : name;
}

/* Stops after a `;` or `}` that ends a line at that depth, or before the `}` that leaves it. */
static void skip_statement(Parser *parser, unsigned braces, Position start) {
    bool has_moved = parser->current.token.span.start > start;
    if (has_moved && parser->braces == braces && starts_line(parser) && parser->current.name)
        return;
    while (!at(parser, TOKEN_END) &&
           !(at(parser, TOKEN_CLOSE_BRACE) && parser->braces == braces && braces)) {
        TokenKind passed = pass(parser).kind;
        if (parser->braces == braces &&
            (passed == TOKEN_SEMICOLON || passed == TOKEN_CLOSE_BRACE) && starts_line(parser) &&
            keyword_at(parser) != KEYWORD_ELSE)
            return;
    }
    parser->has_given_up |= at(parser, TOKEN_END);
}

Node *parse_or_recover(Parser *parser, Node *(*rule)(Parser *parser)) {
    unsigned braces = parser->braces;
    Span start = parser->current.token.span;
    Node *node = parse_nested(parser, rule);
    if (!parser->is_lost) return node;
    Node *error = node_new(parser, NODE_ERROR, start);
    if (node->kind >= NODE_BINDING || node->kind == NODE_STRUCT) error->name = node->name;
    if (parser->has_given_up || context_gave_up(parser->context)) return error;
    parser->is_lost = false;
    parser->current = parser->lost_at;
    skip_statement(parser, braces, start.start);
    if (parser->has_given_up) get_lost(parser);
    return error;
}

Node *parse_nested(Parser *parser, Node *(*rule)(Parser *parser)) {
    if (parser->nesting == NESTING_LIMIT) {
        parser->has_given_up = true;
        return parser_fail(parser, parser->current.token.span,
                           "this is nested more than 500 deep, which is the limit",
                           "give some of the inner parts names of their own");
    }
    parser->nesting++;
    Node *node = rule(parser);
    parser->nesting--;
    return node;
}

Node *parse_list(Parser *parser, TokenKind close, Node *(*rule)(Parser *parser)) {
    Node *head = NULL;
    Node **tail = &head;
    while (!at(parser, close) && !parser->is_lost) {
        nodes_append(&tail, rule(parser));
        if (!take(parser, TOKEN_COMMA)) break;
    }
    expect(parser, close);
    return head;
}

Node *node_new(Parser *parser, NodeKind kind, Span span) {
    Node *node = ARENA_NEW(parser->arena, Node);
    node->kind = (uint8_t)kind;
    node->span = span;
    return node;
}

Node *node_of_token(Parser *parser, NodeKind kind) {
    Node *node = node_new(parser, kind, parser->current.token.span);
    node->name = parser->current.name;
    node->token = (uint8_t)pass(parser).kind;
    return node;
}

Node *node_end(const Parser *parser, Node *node) {
    if (parser->previous_end > node->span.start) node->span.end = parser->previous_end;
    return node;
}
