#include "compiler/context/token.h"

#include "compiler/context/diagnostics.h"
#include "compiler/context/quoted.h"

#include <string.h>
#include <unistr.h>

#define TOKEN_TEXT(name, text) text,
static const char *const kind_texts[] = {TOKEN_CLASSES(TOKEN_TEXT) TOKEN_PUNCTUATION(TOKEN_TEXT)};

const char *token_kind_text(TokenKind kind) {
    return kind_texts[kind];
}

const char *scan_character(const char *text) {
    return text + u8_strmblen((const uint8_t *)text);
}

const char *scan_to_line_end(const char *text) {
    return text + strcspn(text, "\r\n");
}

TokenKind scan_quoted(const char *text, const char **end, TokenKind kind) {
    const char *at = text + 1;
    while (*at && *at != *text) at += at[0] == '\\' && at[1] ? 2 : 1;
    *end = *at ? at + 1 : at;
    return *at ? kind : TOKEN_INVALID;
}

TokenStream tokens_open(const SourceFile *file, TokenScanner *scan, Token *preamble) {
    const char *start = bytes_without_mark(file->text).data;
    if (text_starts_with(start, "#!")) start = scan_to_line_end(start);
    Position position = file->base + (Position)(start - file->text.data);
    if (preamble) *preamble = (Token){TOKEN_PREAMBLE, {file->base, position}};
    return (TokenStream){scan, start, position};
}

static const char *skip_space(const char *text) {
    while (*text == ' ' || *text == '\n' || *text == '\t' || *text == '\r') text++;
    return text;
}

static Position advance(TokenStream *stream, const char *end) {
    stream->position += (Position)(end - stream->next);
    stream->next = end;
    return stream->position;
}

Token tokens_next(TokenStream *stream) {
    Position start = stream->position;
    const char *end = skip_space(stream->next);
    TokenKind kind = end != stream->next ? TOKEN_SPACE : *end ? stream->scan(end, &end) : TOKEN_END;
    return (Token){kind, {start, advance(stream, end)}};
}

Token tokens_next_significant(TokenStream *stream) {
    for (;;) {
        advance(stream, skip_space(stream->next));
        Token token = tokens_next(stream);
        if (token.kind != TOKEN_COMMENT) return token;
    }
}

void tokens_print(const Context *context, const SourceFile *file, TokenScanner *scan,
                  FILE *output) {
    Token token;
    TokenStream stream = tokens_open(file, scan, &token);
    if (token.span.start == token.span.end) token = tokens_next(&stream);
    /* Columns are counted as the line goes by, or one long line would take quadratic time. */
    unsigned line = 0;
    size_t offset = 0;
    size_t column = 1;
    for (; token.kind != TOKEN_END; token = tokens_next(&stream)) {
        Location location = context_locate(context, token.span.start);
        if (location.line != line) offset = 0, column = 1;
        line = location.line;
        column +=
            u8_mbsnlen((const uint8_t *)location.line_text.data + offset, location.offset - offset);
        offset = location.offset;
        fprintf(output, "%u:%zu %s ", line, column,
                token.kind >= TOKEN_OPEN_PARENTHESIS ? "punctuation" : kind_texts[token.kind]);
        quoted_print(context_text(context, token.span), output);
        fputc('\n', output);
    }
}

const char *token_describe(const Context *context, Token token) {
    if (token.kind == TOKEN_END) return "the end of the file";
    if (token.kind == TOKEN_STRING) return "a string";
    if (token.kind == TOKEN_CHARACTER) return "a character";
    Bytes text = context_text(context, token.span);
    if (text.size > 64) return "a long word";
    return text_format(context->arena, "`%.*s`", (int)text.size, text.data);
}

void token_report_invalid(Context *context, Token token) {
    const char *text = context_text(context, token.span).data;
    Span start = {token.span.start, token.span.start};
    ucs4_t code = 0;
    u8_strmbtouc(&code, (const uint8_t *)text);
    if (code == '"' || code == '\'') {
        error_at(context, start, "nothing closes this %s", code == '"' ? "string" : "character");
    } else if (code == '/') {
        error_at(context, start, "nothing closes this comment");
    } else if (code > ' ' && code < 0x7F) {
        error_at(context, token.span, "`%c` means nothing here", (char)code);
    } else {
        error_at(context, token.span, "the character U+%04X means nothing here", code);
        help(context, "outside strings and comments, a program is written in ASCII");
    }
}
