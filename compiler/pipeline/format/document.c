#include "compiler/pipeline/format/document.h"

#include <ctype.h>
#include <string.h>

static Bytes text_of(const Document *document, Span span) {
    const SourceFile *file = document->file;
    return (Bytes){file->text.data + (span.start - file->base), span.end - span.start};
}

static unsigned count_line_ends(Bytes text) {
    unsigned count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == '\n' || (text.data[i] == '\r' && text.data[i + 1] != '\n');
    return count;
}

static void advance(Document *document) {
    document->previous = document->next;
    document->next_line += count_line_ends(text_of(document, document->previous.span));
    document->previous_line = document->next_line;
    memset(&document->gap, 0, sizeof document->gap);
    document->gap.first_comment = document->comments.count;
    for (;;) {
        document->next = tokens_next(&document->stream);
        if (!next_is(document, TOKEN_SPACE) && !next_is(document, TOKEN_COMMENT)) return;
        Bytes text = text_of(document, document->next.span);
        unsigned line_ends = count_line_ends(text);
        document->next_line += line_ends;
        if (next_is(document, TOKEN_COMMENT))
            VECTOR_PUSH(document->arena, &document->comments,
                        (Comment){text, document->gap.line_ends});
        document->gap.line_ends = next_is(document, TOKEN_SPACE) ? line_ends : 0;
    }
}

void document_open(Document *document, Arena *arena, const SourceFile *file, TokenScanner *scan) {
    *document = (Document){.arena = arena, .file = file};
    document->stream = tokens_open(file, scan, &document->next);
    document->preamble = bytes_without_mark(text_of(document, document->next.span));
    /* Enough for most files. Pages that stay unused cost nothing, and growing would copy. */
    document->pieces.capacity = (file->text.size / 4 * 3) + 1;
    document->pieces.items = arena_allocate(arena, document->pieces.capacity * sizeof(Piece));
    advance(document);
}

static void add_piece(Document *document, Piece piece) {
    piece.has_space = document->gap.has_space;
    document->gap.has_space = false;
    VECTOR_PUSH(document->arena, &document->pieces, piece);
}

static void add_text(Document *document, Bytes text) {
    bool is_plain = true;
    for (size_t i = 0; i < text.size; i++) is_plain &= text.data[i] >= ' ' && text.data[i] <= '~';
    add_piece(document, (Piece){.kind = PIECE_TEXT,
                                .is_plain = is_plain,
                                .start = (uint32_t)(text.data - document->file->text.data),
                                .count = (uint32_t)text.size});
}

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Whether two tokens that are apart in the source might be read otherwise if they touched. */
static bool would_merge(const Document *document) {
    Token left = document->previous;
    if (left.span.end == document->next.span.start || left.kind == TOKEN_PREAMBLE) return false;
    Bytes before = text_of(document, left.span);
    char pair[] = {before.data[before.size - 1], *text_of(document, document->next.span).data, 0};
    if (strchr("()[]{},;\"'", pair[0]) || strchr("()[]{},;\"'", pair[1])) return false;
    if (left.kind == TOKEN_INTEGER || left.kind == TOKEN_FLOAT) return pair[1] != ':';
    if (left.kind == TOKEN_NAME) return is_word_letter(pair[1]);
    const char *end = pair;
    document->stream.scan(pair, &end);
    return end == pair + 2 || text_equal(pair, "..");
}

/* Comments with no line end between them and the next token count as its start. So they mean the
 * same to the layout whether or not it has broken the line before them. */
static size_t first_leading_comment(const Document *document) {
    size_t first = document->comments.count;
    if (document->gap.line_ends || next_is(document, TOKEN_END)) return first;
    while (first > document->gap.first_comment)
        if (document->comments.items[--first].line_ends_before) break;
    return first;
}

static bool is_one_of(const Document *document, Token token, const char *marks) {
    return token.kind >= TOKEN_OPEN_PARENTHESIS &&
           strchr(marks, *text_of(document, token.span).data);
}

static void add_gap(Document *document) {
    if (document->gap.is_added) return;
    document->gap.is_added = true;
    size_t first = document->gap.first_comment;
    size_t leading = first_leading_comment(document);
    bool has_leading = leading < document->comments.count;
    if (!document->gap.has_space)
        document->gap.has_space =
            has_leading ? !is_one_of(document, document->previous, "([{") : would_merge(document);

    BreakKind kind = document->gap.kind;
    unsigned line_ends =
        has_leading ? document->comments.items[leading].line_ends_before : document->gap.line_ends;
    if (kind > BREAK_NEVER_LEVEL || leading > first)
        add_piece(document, (Piece){.kind = PIECE_BREAK,
                                    .manner = (uint8_t)kind,
                                    .is_forced = kind == BREAK_ALWAYS || leading > first,
                                    .has_blank_line = line_ends > 1,
                                    .start = (uint32_t)first,
                                    .count = (uint32_t)(leading - first)});
    for (size_t i = leading; i < document->comments.count; i++) {
        add_text(document, document->comments.items[i].text);
        document->gap.has_space =
            i + 1 < document->comments.count || !is_one_of(document, document->next, ")],;");
    }
}

void document_finish(Document *document) {
    add_space_or_break(document, BREAK_ALWAYS);
    document->gap.line_ends = 0;
    add_gap(document);
}

void add_token(Document *document) {
    add_gap(document);
    add_text(document, text_of(document, document->next.span));
    advance(document);
}

void add_space(Document *document) {
    document->gap.has_space = true;
}

void add_break(Document *document, BreakKind kind) {
    document->gap.kind = kind;
}

void add_space_or_break(Document *document, BreakKind kind) {
    add_space(document);
    add_break(document, kind);
}

Group group_open(Document *document, GroupKind kind) {
    add_gap(document);
    add_piece(document, (Piece){.kind = PIECE_OPEN, .manner = (uint8_t)kind});
    return (Group){document->pieces.count - 1, document->next_line};
}

void group_close(Document *document) {
    VECTOR_PUSH(document->arena, &document->pieces, (Piece){.kind = PIECE_CLOSE});
}

void group_close_as_written(Document *document, Group group) {
    document->pieces.items[group.piece].is_forced = document->previous_line != group.line;
    group_close(document);
}

bool next_is_word(const Document *document, const char *word) {
    Bytes text = text_of(document, document->next.span);
    return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}
