#include "compiler/pipeline/format/format.h"

#include "compiler/context/diagnostics.h"
#include "compiler/pipeline/format/layout.h"
#include "compiler/pipeline/format/styles.h"
#include "compiler/pipeline/syntax.h"

/* Takes the next byte, reading any line end as a line feed. */
static char take_byte(const char **text) {
    char byte = *(*text)++;
    if (byte != '\r') return byte;
    *text += **text == '\n';
    return '\n';
}

static bool is_same_text(Bytes old, Bytes new) {
    const char *old_end = old.data + old.size;
    const char *new_end = new.data + new.size;
    while (old.data < old_end && new.data < new_end)
        if (take_byte(&old.data) != *new.data++) return false;
    return old.data == old_end && new.data == new_end;
}

static Token next_visible(TokenStream *stream, Bytes *text) {
    Token token = tokens_next(stream);
    if (token.kind == TOKEN_SPACE) token = tokens_next(stream);
    size_t size = token.span.end - token.span.start;
    *text = (Bytes){stream->next - size, size};
    return token;
}

/* Comments are compared too. */
static bool check_tokens(Context *context, const SourceFile *file, TokenScanner *scan,
                         Bytes formatted) {
    TokenStream before = tokens_open(file, scan, NULL);
    TokenStream after = tokens_open(&(SourceFile){.text = formatted}, scan, NULL);
    for (;;) {
        Bytes old, new;
        Token token = next_visible(&before, &old);
        if (next_visible(&after, &new).kind != token.kind || !is_same_text(old, new)) {
            error_at(context, token.span, "formatting would change this, so it is not done");
            help(context, "this is a bug in langc");
            return false;
        }
        if (token.kind == TOKEN_END) return true;
    }
}

FormatOutcome format_source(Context *context, const SourceFile *file, const char *language,
                            Bytes *formatted) {
    Arena arena = {0};
    FileSyntax syntax;
    bool is_read = syntax_read(context, &arena, file, language, &syntax);
    if (is_read) {
        Document document;
        document_open(&document, &arena, file, syntax.scan);
        if (syntax.forms) style_tisp(&document, syntax.forms);
        else style_lang(&document, syntax.items);
        document_finish(&document);
        *formatted = document_lay_out(&document, context->arena);
    }
    arena_release(&arena);
    if (!is_read) return FORMAT_SYNTAX_ERROR;
    return check_tokens(context, file, syntax.scan, *formatted) ? FORMAT_DONE
                                                                : FORMAT_TOKENS_DIFFER;
}
