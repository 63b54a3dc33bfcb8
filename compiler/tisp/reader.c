#include "compiler/tisp/reader.h"

#include "compiler/context/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { NESTING_LIMIT = 500 };

static bool is_atom_letter(char letter) {
    return letter > ' ' && letter < 0x7F && !strchr("()[]{}\";'`,#\\", letter);
}

TokenKind tisp_scan(const char *text, const char **end) {
    static const char brackets[] = "()[]";
    const char *bracket = strchr(brackets, *text);
    if (*text == '"') return scan_quoted(text, end, TOKEN_STRING);
    *end = *text == ';' ? scan_to_line_end(text) : scan_character(text);
    if (*text == ';') return TOKEN_COMMENT;
    if (bracket) return TOKEN_OPEN_PARENTHESIS + (TokenKind)(bracket - brackets);
    if (!is_atom_letter(*text)) return TOKEN_INVALID;
    while (is_atom_letter(**end)) ++*end;
    const char *digit = text + (*text == '-' || *text == '+');
    digit += *digit == '.';
    return *digit >= '0' && *digit <= '9' ? TOKEN_FLOAT : TOKEN_NAME;
}

typedef struct {
    Context *context;
    Arena *arena;
    TokenStream stream;
    Token token;
    bool has_stopped;
} Reader;

static void read_parts(Reader *reader, Form *parent, unsigned depth);

static void read_atom(Reader *reader, Form *form) {
    Bytes text = context_text(reader->context, form->span);
    form->name = text_slice(reader->arena, text.data, text.size);
    form->shape = reader->token.kind == TOKEN_NAME ? FORM_NAME : FORM_NUMBER;
    if (form->shape == FORM_NAME) return;
    char *end;
    double number = strtod(form->name, &end);
    form->number = number;
    if (*end || !__builtin_isfinite(number))
        error_at(reader->context, form->span,
                 *end ? "this is not a number" : "this number is too large");
}

static void read_brackets(Reader *reader, Form *form, unsigned depth) {
    TokenKind open = reader->token.kind;
    form->shape = open == TOKEN_OPEN_BRACKET ? FORM_VECTOR : FORM_LIST;
    if (depth == NESTING_LIMIT)
        error_at(reader->context, form->span,
                 "this is nested more than 500 deep, which is the limit");
    reader->has_stopped |= depth == NESTING_LIMIT;
    read_parts(reader, form, depth + 1);
    if (reader->has_stopped) return;
    reader->has_stopped = reader->token.kind != open + 1;
    if (reader->token.kind == TOKEN_END) {
        error_at(reader->context, form->span, "nothing closes this `%s`", token_kind_text(open));
    } else if (reader->has_stopped) {
        error_at(reader->context, reader->token.span, "expected `%s`", token_kind_text(open + 1));
        note_at(reader->context, form->span, "to close this");
    }
    form->span.end = reader->token.span.end;
}

/* form = number | string | name | "(" {form} ")" | "[" {form} "]"
 * Stops at a closing bracket or the end of the file. */
static void read_parts(Reader *reader, Form *parent, unsigned depth) {
    Form **tail = &parent->parts;
    while (!reader->has_stopped) {
        Token token = reader->token = tokens_next_significant(&reader->stream);
        if (token.kind == TOKEN_END || token.kind == TOKEN_CLOSE_PARENTHESIS ||
            token.kind == TOKEN_CLOSE_BRACKET)
            return;
        Form *form = *tail = ARENA_NEW(reader->arena, Form);
        tail = &form->next;
        parent->part_count++;
        form->span = token.span;
        if (token.kind == TOKEN_STRING) form->shape = FORM_STRING;
        else if (token.kind == TOKEN_NAME || token.kind == TOKEN_FLOAT) read_atom(reader, form);
        else if (token.kind != TOKEN_INVALID) read_brackets(reader, form, depth);
        else if (*context_text(reader->context, token.span).data == '\'')
            error_at(reader->context, token.span,
                     "Tisp has no quoting; a vector is written [1 2 3]");
        else token_report_invalid(reader->context, token);
        reader->has_stopped |=
            context_gave_up(reader->context) ||
            (token.kind == TOKEN_INVALID && token.span.end - token.span.start > 4);
    }
}

Form *read_forms(Context *context, Arena *arena, const SourceFile *file) {
    Reader reader = {
        .context = context, .arena = arena, .stream = tokens_open(file, tisp_scan, NULL)};
    Form top = {0};
    read_parts(&reader, &top, 0);
    if (!reader.has_stopped && reader.token.kind != TOKEN_END)
        error_at(context, reader.token.span, "this `%s` closes nothing",
                 token_kind_text(reader.token.kind));
    return top.parts;
}
