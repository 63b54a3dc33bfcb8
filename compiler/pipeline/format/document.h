/* A file on its way to being laid out: its tokens and comments, with the places where a line may
 * break and the groups that break together.
 *
 * A style walks the syntax tree and says what goes between the tokens. It can only add the source's
 * next token, and the comments come along with it, so it cannot lose or invent any. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_DOCUMENT_H
#define LANGC_COMPILER_PIPELINE_FORMAT_DOCUMENT_H

#include "compiler/context/token.h"

enum { LINE_WIDTH = 100, INDENT_WIDTH = 4 };

/* How a group's lines are indented if it does not fit on one. */
typedef enum {
    /* Of statements: from the statements around them. */
    GROUP_BLOCK,  /* one step in; it is not kept on one line at the end of a wrapped one */
    GROUP_BODY,   /* one step in */
    GROUP_LABELS, /* no step in */

    /* Inside a statement. */
    GROUP_INDENTED, /* one step in from the line that it starts on */
    GROUP_STEPPED,  /* one step in from the column that it starts at */
    GROUP_CHAIN,    /* at that column if there is room, and else indented */
    GROUP_LIST,     /* at its BREAK_OPENING if there is room, and else indented */
    GROUP_HEADER,   /* one past the column that it starts at */
} GroupKind;

/* When a line ends between two tokens. A comment that ends its line makes any of them break. */
typedef enum {
    BREAK_NEVER,
    BREAK_NEVER_LEVEL, /* after a comment, what follows is not indented as a continuation */
    BREAK_OPENING,     /* if the parts of a list have no room where they would start */
    BREAK_FILL,        /* if the next part does not fit, or the last one took several lines */
    BREAK_TO_FIT,      /* if the next part fits on a line of its own, and not on this one */
    BREAK_AFTER_BODY,  /* unless the line holds only the `}` of that body */
    BREAK_FIRST,       /* if the group does not fit */
    BREAK_NEXT,        /* likewise, and a blank line here is kept */
    BREAK_CLOSING,     /* likewise, back to the indentation outside the group */
    BREAK_ALWAYS,      /* a blank line here is kept */
} BreakKind;

typedef struct {
    Bytes text;
    unsigned line_ends_before;
} Comment;

typedef enum { PIECE_TEXT, PIECE_BREAK, PIECE_OPEN, PIECE_CLOSE } PieceKind;

typedef struct {
    uint8_t kind;
    uint8_t manner;      /* a GroupKind or a BreakKind */
    bool has_space;      /* before it, or in its place if it is a break that is not taken */
    bool is_forced;      /* a break, or all of a group's own */
    bool has_blank_line; /* a break, in the source, after its comments */
    bool is_plain;       /* text that takes one column for each byte */
    /* Of text, its bytes in the file. Of a break, the comments that come before its line end. */
    uint32_t start, count;
    /* Measured for the layout, on one line and up to the next chance to break: a group, or the part
     * of one that follows a break. `widest` is that of a group's widest part. */
    uint16_t width, widest;
} Piece;

typedef struct {
    Arena *arena;
    const SourceFile *file;
    Bytes preamble; /* the #! line */
    VECTOR(Piece) pieces;
    VECTOR(Comment) comments;

    TokenStream stream;
    Token previous, next;
    unsigned previous_line, next_line;
    /* What lies between those two. */
    struct {
        size_t first_comment;
        unsigned line_ends; /* after the last comment */
        BreakKind kind;
        bool has_space, is_added;
    } gap;
} Document;

typedef struct {
    size_t piece;
    unsigned line;
} Group;

void document_open(Document *document, Arena *arena, const SourceFile *file, TokenScanner *scan);
/* Adds the comments after the last token. */
void document_finish(Document *document);

void add_token(Document *document);
/* These say what goes before the next token. Without them, nothing does, unless the two tokens
 * would run into one. */
void add_space(Document *document);
void add_break(Document *document, BreakKind kind);
void add_space_or_break(Document *document, BreakKind kind);

/* A group starts with the next token. */
Group group_open(Document *document, GroupKind kind);
void group_close(Document *document);
/* The group stays on one line only if it was written on one. */
void group_close_as_written(Document *document, Group group);

static inline bool next_is(const Document *document, TokenKind kind) {
    return document->next.kind == kind;
}

static inline bool next_follows_comment(const Document *document) {
    return document->comments.count > document->gap.first_comment;
}

bool next_is_word(const Document *document, const char *word);

#endif
