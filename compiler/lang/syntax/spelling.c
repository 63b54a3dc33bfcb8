#include "compiler/lang/syntax/spelling.h"

#include "compiler/lang/syntax/lexer.h"

#include <string.h>

static bool is_one_of(TokenKind kind, const char *texts) {
    return text_is_one_of(token_kind_text(kind), texts);
}

static bool is_operator(TokenKind kind) {
    return kind >= TOKEN_BIND;
}

/* Whether a token clings to the one before it. */
static bool clings(TokenKind kind, TokenKind previous, bool follows_operand) {
    if (is_one_of(kind, ") ] } , ; . ->")) return true;
    if (follows_operand) return is_one_of(kind, "( [ ++ --");
    /* The rest of a user's operator. */
    return is_operator(previous) && is_operator(kind) && !is_one_of(kind, "+ - * & ! ~ ++ --");
}

const char *spelling_of(Arena *arena, Bytes source) {
    const char *text = text_slice(arena, source.data, source.size);
    char *spelling = arena_allocate(arena, (2 * source.size) + 1);
    char *written = spelling;
    TokenStream stream = {lang_scan_template, text, 0};
    TokenKind previous = TOKEN_END;
    bool follows_operand = false;
    bool takes_space = false;
    for (Token token; (token = tokens_next_significant(&stream)).kind != TOKEN_END;) {
        TokenKind kind = token.kind;
        if (takes_space && !clings(kind, previous, follows_operand)) *written++ = ' ';
        written = mempcpy(written, text + token.span.start, token.span.end - token.span.start);
        bool is_prefix = !follows_operand && is_one_of(kind, "+ - * & ! ~ ++ --");
        takes_space = !is_prefix && !is_one_of(kind, "( [ { . -> @");
        follows_operand =
            kind < TOKEN_OPEN_PARENTHESIS || (!is_prefix && is_one_of(kind, ") ] } ++ --"));
        previous = kind;
    }
    return spelling;
}
