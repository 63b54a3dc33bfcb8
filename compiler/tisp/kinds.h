/* What each form gives: a number, a string or a vector. Tisp writes no types, so they are inferred;
 * each variable, parameter and result has one, and what nothing decides is a number. */
#ifndef LANGC_COMPILER_TISP_KINDS_H
#define LANGC_COMPILER_TISP_KINDS_H

#include "compiler/mir/mir.h"
#include "compiler/tisp/reader.h"

typedef enum { KIND_OPEN, KIND_NUMBER, KIND_STRING, KIND_VECTOR } KindTag;

enum { VECTOR_DEPTH_LIMIT = 50 };

typedef struct Kind Kind;
struct Kind {
    KindTag tag;
    Kind *same; /* one that it has been found to equal */
    Kind *element;
};

typedef struct Variable {
    const char *name;
    Kind *kind;
    Span span;
    bool is_global;
    MirGlobal *global;
    MirValue place;
} Variable;

typedef VECTOR(Variable *) Variables;

typedef struct Defun {
    const Form *name;
    Form *body;
    Variables variables; /* the parameters first */
    size_t parameter_count;
    Kind *result;
    MirGlobal *global;
} Defun;

typedef enum {
    DO_ARITHMETIC,
    DO_COMPARISON,
    DO_LET,
    DO_IF,
    DO_WHILE,
    DO_SEQUENCE,
    DO_PRINT,
    DO_NTH,
    DO_LEN,
    DO_DEFUN
} Action;

typedef struct Builtin {
    const char *name, *usage;
    Action action;
    size_t fewest, most; /* arguments */
    MirOperation operation;
} Builtin;

typedef struct {
    Form *forms;
    Variables globals;
    VECTOR(Defun *) defuns;
} Script;

Script check_forms(Context *context, Arena *arena, Form *forms);
/* The kind that it has come to. */
Kind *kind_resolved(Kind *kind);

#endif
