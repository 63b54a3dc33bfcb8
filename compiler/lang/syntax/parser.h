/* Reading Lang, one definition or unit at a time: a unit may change how the next one is read. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_PARSER_H
#define LANGC_COMPILER_LANG_SYNTAX_PARSER_H

#include "compiler/lang/syntax/tree.h"

enum { NESTING_LIMIT = 500 };

#define TOP_LEVEL_ADVICE \
    "statements go inside `{ }`; a function is defined as `name: (a: int) ~> int { ... }`"

typedef struct {
    Token token;
    Name *name; /* if it is a TOKEN_NAME */
} Lookahead;

typedef struct {
    Context *context;
    Names *names;
    Arena *arena; /* of the nodes */
    bool is_mainline, is_template;

    TokenStream stream;
    Lookahead current, next;
    Position previous_end;
    unsigned braces, nesting;
    /* After an error, every rule sees the end of the file, until one that can recover does. */
    bool is_lost, has_given_up;
    Lookahead lost_at;
} Parser;

void parser_open(Parser *parser, Context *context, Names *names, const SourceFile *file);
void parser_open_template(Parser *parser, Context *context, Names *names, const SourceFile *file);
/* The text of v_code: an expression, or a NODE_SEQUENCE. */
Node *parse_template(Parser *parser);
/* NULL at the end of the file. Syntax errors are reported, and leave a NODE_ERROR in the tree. */
Node *parse_item(Parser *parser);
/* Says how a .void file switches to Mainline. */
void help_enable_mainline(Context *context);

#endif
