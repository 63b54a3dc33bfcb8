#include "compiler/pipeline/format/measure.h"

#include <uniwidth.h>

enum { TOO_WIDE = LINE_WIDTH + 1 };

/* A group whose end has not been reached. It ends at the first break after it closes, as all before
 * that has to fit on its last line. */
typedef struct {
    Piece *group, *last_break;
    size_t start, part_start;
} Extent;

typedef struct {
    Arena *arena;
    VECTOR(Extent) open, closed;
    size_t column; /* if the whole file were one line */
} Ruler;

size_t last_line_width(Bytes text, bool *has_line_end) {
    size_t start = text.size;
    while (start && text.data[start - 1] != '\n' && text.data[start - 1] != '\r') start--;
    *has_line_end = start > 0;
    return (size_t)u8_width((const uint8_t *)text.data + start, text.size - start, "UTF-8");
}

static uint16_t width_since(const Ruler *ruler, size_t start) {
    size_t width = ruler->column - start;
    return (uint16_t)(width < TOO_WIDE ? width : TOO_WIDE);
}

static void end_part(const Ruler *ruler, const Extent *extent) {
    uint16_t width = width_since(ruler, extent->part_start);
    if (extent->last_break) extent->last_break->width = width;
    if (width > extent->group->widest) extent->group->widest = width;
}

static void measure_break(Ruler *ruler, Piece *piece) {
    FOR_EACH (closed, ruler->closed) {
        closed->group->width = width_since(ruler, closed->start);
        end_part(ruler, closed);
    }
    ruler->closed.count = 0;
    Extent *extent = &ruler->open.items[ruler->open.count - 1];
    end_part(ruler, extent);
    if (piece->manner == BREAK_OPENING) extent->group->widest = 0;
    piece->is_forced |= extent->group->is_forced && piece->manner >= BREAK_FIRST;
    ruler->column += piece->is_forced ? TOO_WIDE : piece->has_space;
    extent->last_break = piece;
    extent->part_start = ruler->column;
}

static size_t text_width(const Document *document, const Piece *piece) {
    if (piece->is_plain) return piece->count;
    bool has_line_end;
    size_t width = last_line_width((Bytes){document->file->text.data + piece->start, piece->count},
                                   &has_line_end);
    return has_line_end ? TOO_WIDE : width;
}

void document_measure(Document *document) {
    Ruler ruler = {.arena = document->arena};
    Piece whole_file = {.kind = PIECE_OPEN};
    VECTOR_PUSH(ruler.arena, &ruler.open, (Extent){.group = &whole_file});
    FOR_EACH (piece, document->pieces) {
        if (piece->kind != PIECE_BREAK) ruler.column += piece->has_space;
        switch ((PieceKind)piece->kind) {
        case PIECE_TEXT: ruler.column += text_width(document, piece); break;
        case PIECE_BREAK: measure_break(&ruler, piece); break;
        case PIECE_OPEN:
            VECTOR_PUSH(ruler.arena, &ruler.open,
                        (Extent){piece, NULL, ruler.column, ruler.column});
            break;
        case PIECE_CLOSE:
            VECTOR_PUSH(ruler.arena, &ruler.closed, ruler.open.items[--ruler.open.count]);
            break;
        }
    }
}
