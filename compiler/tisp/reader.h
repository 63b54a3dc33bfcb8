/* Tisp's tokens and syntax. */
#ifndef LANGC_COMPILER_TISP_READER_H
#define LANGC_COMPILER_TISP_READER_H

#include "compiler/context/token.h"
#include "compiler/mir/number.h"

typedef enum { FORM_NUMBER, FORM_STRING, FORM_NAME, FORM_LIST, FORM_VECTOR } FormShape;

typedef struct Form Form;
struct Form {
    FormShape shape;
    Span span;
    const char *name;
    Real number;
    Form *parts, *next;
    size_t part_count;

    /* Set when it is checked. */
    struct Kind *kind; /* NULL for a defun */
    bool has_value;    /* an `if` whose value is used */
    const struct Builtin *builtin;
    struct Variable *variable;
    struct Defun *defun;
};

#define FOR_FORMS(item, head) for (Form *item = (head); item; (item) = (item)->next)

TokenScanner tisp_scan;
/* Stops at the first bracket that does not match, as all after it would be misread. */
Form *read_forms(Context *context, Arena *arena, const SourceFile *file);

#endif
