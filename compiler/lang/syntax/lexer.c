#include "compiler/lang/syntax/lexer.h"

#include <string.h>

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_word_letter(char letter) {
    return (unsigned)((letter | 0x20) - 'a') < 26 || is_digit(letter) || letter == '_';
}

static const char *scan_word(const char *text) {
    while (is_word_letter(*text)) text++;
    return text;
}

/* Takes in any letters too, so that "12ab" is one bad number and not a number and a name. */
static TokenKind scan_number(const char *text, const char **end) {
    bool is_hexadecimal = text[0] == '0' && (text[1] | 0x20) == 'x';
    char exponent = is_hexadecimal ? 'p' : 'e';
    TokenKind kind = TOKEN_INTEGER;
    for (;; text++) {
        /* In "1.max(2)" the dot calls a method. */
        bool is_point = *text == '.' && kind == TOKEN_INTEGER && text[1] != '.' &&
                        (is_hexadecimal || is_digit(text[1]) || !is_word_letter(text[1]));
        bool is_exponent = (*text | 0x20) == exponent;
        if (!is_point && !is_word_letter(*text)) break;
        if (is_point || is_exponent) kind = TOKEN_FLOAT;
        text += is_exponent && (text[1] == '+' || text[1] == '-');
    }
    *end = text;
    return kind;
}

static TokenKind scan_comment(const char *text, const char **end) {
    const char *close = text[1] == '*' ? strstr(text + 2, "*/") : NULL;
    *end = text[1] == '/' ? scan_to_line_end(text) : close ? close + 2 : strchr(text, '\0');
    return text[1] == '/' || close ? TOKEN_COMMENT : TOKEN_INVALID;
}

/* What a mark is alone, before "=", doubled, doubled before "=", and before ">". */
static const struct {
    uint8_t alone, with_equals, doubled, doubled_with_equals, with_greater;
} marks[256] = {
    /* clang-format off */
    ['('] = {.alone = TOKEN_OPEN_PARENTHESIS}, [')'] = {.alone = TOKEN_CLOSE_PARENTHESIS},
    ['['] = {.alone = TOKEN_OPEN_BRACKET}, [']'] = {.alone = TOKEN_CLOSE_BRACKET},
    ['{'] = {.alone = TOKEN_OPEN_BRACE}, ['}'] = {.alone = TOKEN_CLOSE_BRACE},
    [','] = {.alone = TOKEN_COMMA}, [';'] = {.alone = TOKEN_SEMICOLON},
    ['.'] = {.alone = TOKEN_DOT}, ['@'] = {.alone = TOKEN_AT}, ['?'] = {.alone = TOKEN_QUESTION},
    [':'] = {TOKEN_COLON, .with_equals = TOKEN_ASSIGN},
    ['='] = {TOKEN_BIND, .with_equals = TOKEN_EQUAL},
    ['!'] = {TOKEN_NOT, .with_equals = TOKEN_NOT_EQUAL},
    ['*'] = {TOKEN_STAR, .with_equals = TOKEN_STAR_ASSIGN},
    ['/'] = {TOKEN_SLASH, .with_equals = TOKEN_SLASH_ASSIGN},
    ['%'] = {TOKEN_PERCENT, .with_equals = TOKEN_PERCENT_ASSIGN},
    ['^'] = {TOKEN_CARET, .with_equals = TOKEN_CARET_ASSIGN},
    ['~'] = {TOKEN_TILDE, .with_greater = TOKEN_YIELDS},
    ['+'] = {TOKEN_PLUS, TOKEN_PLUS_ASSIGN, .doubled = TOKEN_INCREMENT},
    ['-'] = {TOKEN_MINUS, TOKEN_MINUS_ASSIGN, TOKEN_DECREMENT, .with_greater = TOKEN_ARROW},
    ['&'] = {TOKEN_AMPERSAND, TOKEN_AMPERSAND_ASSIGN, .doubled = TOKEN_AND},
    ['|'] = {TOKEN_BAR, TOKEN_BAR_ASSIGN, .doubled = TOKEN_OR},
    ['<'] = {TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT, .doubled_with_equals = TOKEN_SHIFT_LEFT_ASSIGN},
    ['>'] = {TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT, .doubled_with_equals = TOKEN_SHIFT_RIGHT_ASSIGN},
    /* clang-format on */
};

static TokenKind ending_at(const char *at, const char **end, TokenKind kind) {
    *end = at;
    return kind;
}

static TokenKind scan_mark(const char *text, const char **end) {
    __auto_type mark = &marks[(unsigned char)*text];
    if (!mark->alone) return ending_at(scan_character(text), end, TOKEN_INVALID);
    if (mark->with_equals && text[1] == '=') return ending_at(text + 2, end, mark->with_equals);
    if (mark->with_greater && text[1] == '>') return ending_at(text + 2, end, mark->with_greater);
    if (text[1] != text[0]) return ending_at(text + 1, end, mark->alone);
    if (text[0] == '.' && text[2] == '.') return ending_at(text + 3, end, TOKEN_ELLIPSIS);
    if (mark->doubled_with_equals && text[2] == '=')
        return ending_at(text + 3, end, mark->doubled_with_equals);
    return mark->doubled ? ending_at(text + 2, end, mark->doubled)
                         : ending_at(text + 1, end, mark->alone);
}

TokenKind lang_scan(const char *text, const char **end) {
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]))) return scan_number(text, end);
    if (is_word_letter(text[0])) return ending_at(scan_word(text), end, TOKEN_NAME);
    if (text[0] == '"') return scan_quoted(text, end, TOKEN_STRING);
    if (text[0] == '\'') return scan_quoted(text, end, TOKEN_CHARACTER);
    if (text[0] == '/' && (text[1] == '/' || text[1] == '*')) return scan_comment(text, end);
    return scan_mark(text, end);
}

TokenKind lang_scan_template(const char *text, const char **end) {
    if (text[0] != '$' || !is_digit(text[1])) return lang_scan(text, end);
    return ending_at(text + 1 + strspn(text + 1, "0123456789"), end, TOKEN_NAME);
}
