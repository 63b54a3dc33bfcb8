#include "compiler/pipeline/format/layout.h"

#include "compiler/pipeline/format/measure.h"

#include <string.h>

enum {
    /* Parts that are too wide anyway are not lined up further right than this. */
    ALIGNMENT_LIMIT = 40,
    /* Without it, deep nesting would leave no room, and the output could be mostly spaces. */
    INDENT_LIMIT = 80,
};

/* A group that is being written. */
typedef struct {
    const Piece *group;
    bool is_flat;
    size_t indent, outer_indent;
    size_t part_line; /* where its current part started */
} Frame;

typedef struct {
    const Document *document;
    Arena *arena;
    VECTOR(char) text;
    VECTOR(Frame) frames;
    size_t line, column, line_indent;
    bool is_line_empty;   /* its indentation is not written yet either */
    bool is_continuation; /* the line starts in the middle of a statement */
} Page;

static char *extend(Page *page, size_t size) {
    if (page->text.count + size >= page->text.capacity) {
        page->text.capacity = 2 * (page->text.count + size + 1);
        char *larger = arena_allocate(page->arena, page->text.capacity);
        page->text.items = memcpy(larger, page->text.items, page->text.count);
    }
    page->text.count += size;
    return page->text.items + page->text.count - size;
}

static void write_space(Page *page) {
    if (page->is_line_empty) return;
    *extend(page, 1) = ' ';
    page->column++;
}

/* A line end means the same in a string however it is saved, so those change too. */
static void write_text(Page *page, Bytes text, bool is_plain) {
    if (page->is_line_empty) memset(extend(page, page->column), ' ', page->column);
    page->is_line_empty = false;
    if (is_plain) {
        memcpy(extend(page, text.size), text.data, text.size);
        page->column += text.size;
        return;
    }
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] != '\r') *extend(page, 1) = text.data[i];
        else if (text.data[i + 1] != '\n') *extend(page, 1) = '\n';
    }
    bool has_line_end;
    size_t width = last_line_width(text, &has_line_end);
    page->column = has_line_end ? width : page->column + width;
    page->line += has_line_end;
}

static void start_line(Page *page, size_t indent, bool after_blank_line) {
    size_t line_ends = page->text.count ? 1 + (size_t)after_blank_line : 0;
    memset(extend(page, line_ends), '\n', line_ends);
    page->line++;
    page->column = page->line_indent = indent < INDENT_LIMIT ? indent : INDENT_LIMIT;
    page->is_line_empty = true;
}

static bool fits(size_t column, size_t width) {
    return column + width <= LINE_WIDTH;
}

static bool holds_statements(const Piece *group) {
    return group->manner <= GROUP_LABELS;
}

static Frame *innermost(const Page *page) {
    return &page->frames.items[page->frames.count - 1];
}

static size_t indent_for(const Page *page, const Piece *group, size_t outer_indent) {
    bool has_room = fits(page->column, group->widest) || page->column <= ALIGNMENT_LIMIT;
    switch ((GroupKind)group->manner) {
    case GROUP_LABELS: return outer_indent;
    case GROUP_STEPPED: return page->column + INDENT_WIDTH;
    case GROUP_HEADER: return page->column + 1;
    case GROUP_CHAIN:
        return has_room && page->column <= INDENT_LIMIT ? page->column
                                                        : outer_indent + INDENT_WIDTH;
    default: return outer_indent + INDENT_WIDTH;
    }
}

static void open_frame(Page *page, const Piece *group) {
    const Frame *outer = innermost(page);
    bool ends_wrapped_line =
        group->manner == GROUP_BLOCK && page->is_continuation && holds_statements(outer->group);
    Frame frame = {.group = group,
                   .is_flat =
                       outer->is_flat || (fits(page->column, group->width) && !ends_wrapped_line),
                   .outer_indent = holds_statements(group) ? outer->indent : page->line_indent,
                   .part_line = page->line};
    frame.indent = indent_for(page, group, frame.outer_indent);
    VECTOR_PUSH(page->document->arena, &page->frames, frame);
}

/* Whether a list's parts are better lined up at `column` than moved to a line of their own. */
static bool lines_up(const Frame *frame, size_t column) {
    size_t widest = frame->group->widest;
    if (column <= frame->indent || (fits(column, widest) && column <= INDENT_LIMIT)) return true;
    return !fits(frame->indent, widest) && column <= ALIGNMENT_LIMIT;
}

static bool takes_break(const Page *page, const Frame *frame, const Piece *piece) {
    if (piece->is_forced || frame->is_flat) return piece->is_forced;
    size_t column = page->column + piece->has_space;
    switch ((BreakKind)piece->manner) {
    case BREAK_OPENING: return !lines_up(frame, column);
    case BREAK_FILL: return !fits(column, piece->width) || frame->part_line != page->line;
    case BREAK_TO_FIT: return !fits(column, piece->width) && fits(frame->indent, piece->width);
    case BREAK_AFTER_BODY: return page->column != page->line_indent + 1;
    default: return true;
    }
}

static bool ends_with_open_brace(const Page *page) {
    return page->text.count && page->text.items[page->text.count - 1] == '{';
}

static void write_line_end(Page *page, const Frame *frame, const Piece *piece) {
    BreakKind kind = piece->manner;
    bool is_in_statement = kind == BREAK_NEVER && holds_statements(frame->group);
    size_t indent = frame->indent + (is_in_statement ? INDENT_WIDTH : 0);
    bool keeps_blank_line = kind >= BREAK_NEXT && !ends_with_open_brace(page);
    for (size_t i = 0; i < piece->count; i++) {
        const Comment *comment = &page->document->comments.items[piece->start + i];
        if (comment->line_ends_before)
            start_line(page, indent, keeps_blank_line && comment->line_ends_before > 1);
        write_space(page);
        write_text(page, comment->text, false);
        keeps_blank_line = kind >= BREAK_FIRST;
    }
    if (kind == BREAK_CLOSING) start_line(page, frame->outer_indent, false);
    else start_line(page, indent, keeps_blank_line && piece->has_blank_line);
    page->is_continuation = is_in_statement || !holds_statements(frame->group);
}

static void write_break(Page *page, const Piece *piece) {
    Frame *frame = innermost(page);
    if (takes_break(page, frame, piece)) {
        write_line_end(page, frame, piece);
    } else {
        if (piece->has_space) write_space(page);
        if (piece->manner == BREAK_OPENING) frame->indent = page->column;
    }
    frame->part_line = page->line;
}

Bytes document_lay_out(Document *document, Arena *arena) {
    static const Piece whole_file = {.kind = PIECE_OPEN, .manner = GROUP_LABELS};
    document_measure(document);
    Bytes source = document->file->text;
    Page page = {.document = document, .arena = arena, .is_line_empty = true};
    page.text.capacity = source.size + (source.size / 4) + 2;
    page.text.items = arena_allocate(arena, page.text.capacity);
    VECTOR_PUSH(document->arena, &page.frames, (Frame){.group = &whole_file});
    if (document->preamble.size) write_text(&page, document->preamble, false);
    FOR_EACH (piece, document->pieces) {
        if (piece->kind != PIECE_BREAK && piece->has_space) write_space(&page);
        switch ((PieceKind)piece->kind) {
        case PIECE_TEXT:
            write_text(&page, (Bytes){source.data + piece->start, piece->count}, piece->is_plain);
            break;
        case PIECE_BREAK: write_break(&page, piece); break;
        case PIECE_OPEN: open_frame(&page, piece); break;
        case PIECE_CLOSE: page.frames.count--; break;
        }
    }
    return (Bytes){page.text.items, page.text.count};
}
