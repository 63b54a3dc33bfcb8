/* The token stream of any front end. It is lossless: the tokens of a file, white space and comments
 * among them, follow each other with no gap, so joining their text gives the file back. */
#ifndef LANGC_COMPILER_CONTEXT_TOKEN_H
#define LANGC_COMPILER_CONTEXT_TOKEN_H

#include "compiler/context/context.h"

#include <stdio.h>

/* clang-format off */
#define TOKEN_CLASSES(X) \
    X(END, "end") X(PREAMBLE, "preamble") X(SPACE, "space") X(COMMENT, "comment") \
    X(INVALID, "invalid") X(NAME, "name") X(INTEGER, "integer") X(FLOAT, "float") \
    X(STRING, "string") X(CHARACTER, "character")

#define TOKEN_PUNCTUATION(X) \
    X(OPEN_PARENTHESIS, "(") X(CLOSE_PARENTHESIS, ")") X(OPEN_BRACKET, "[") X(CLOSE_BRACKET, "]") \
    X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}") X(COMMA, ",") X(SEMICOLON, ";") X(COLON, ":") \
    X(DOT, ".") X(ELLIPSIS, "...") X(ARROW, "->") X(YIELDS, "~>") X(AT, "@") X(BIND, "=") \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(AMPERSAND, "&") \
    X(BAR, "|") X(CARET, "^") X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") \
    X(PLUS_ASSIGN, "+=") X(MINUS_ASSIGN, "-=") X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") \
    X(PERCENT_ASSIGN, "%=") X(AMPERSAND_ASSIGN, "&=") X(BAR_ASSIGN, "|=") X(CARET_ASSIGN, "^=") \
    X(SHIFT_LEFT_ASSIGN, "<<=") X(SHIFT_RIGHT_ASSIGN, ">>=") X(ASSIGN, ":=") \
    X(EQUAL, "==") X(NOT_EQUAL, "!=") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") \
    X(GREATER_EQUAL, ">=") X(AND, "&&") X(OR, "||") X(NOT, "!") X(TILDE, "~") \
    X(INCREMENT, "++") X(DECREMENT, "--") X(QUESTION, "?")
/* clang-format on */

/* A PREAMBLE is a byte order mark, a #! line, or both. */
#define TOKEN_ENUMERATOR(name, text) TOKEN_##name,
typedef enum {
    TOKEN_CLASSES(TOKEN_ENUMERATOR) TOKEN_PUNCTUATION(TOKEN_ENUMERATOR) TOKEN_KIND_COUNT
} TokenKind;

typedef struct {
    TokenKind kind;
    Span span;
} Token;

/* A front end's lexer: the kind of the token at `text`, which is neither white space nor the end of
 * the file, and in `end` where it stops. Text that makes no token is one of kind TOKEN_INVALID. */
typedef TokenKind TokenScanner(const char *text, const char **end);

/* A place in the stream. A copy looks ahead without moving the original. */
typedef struct {
    TokenScanner *scan;
    const char *next;
    Position position;
} TokenStream;

/* `preamble`, if set, gets that token, which may be empty. */
TokenStream tokens_open(const SourceFile *file, TokenScanner *scan, Token *preamble);
Token tokens_next(TokenStream *stream);
/* Passes over white space and comments. */
Token tokens_next_significant(TokenStream *stream);
/* One token a line: its position, kind and text. */
void tokens_print(const Context *context, const SourceFile *file, TokenScanner *scan, FILE *output);

/* The name of a class of tokens, or the text of a punctuation mark. */
const char *token_kind_text(TokenKind kind);
/* For an error: "`x`", "a string", "the end of the file". */
const char *token_describe(const Context *context, Token token);

/* For scanners. `text` is at a quote. TOKEN_INVALID if nothing closes it. */
TokenKind scan_quoted(const char *text, const char **end, TokenKind kind);
const char *scan_character(const char *text);
const char *scan_to_line_end(const char *text);
/* Says why a token is TOKEN_INVALID. */
void token_report_invalid(Context *context, Token token);

#endif
