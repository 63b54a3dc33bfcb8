/* The syntax of a whole file in any of our languages, read without running or importing anything.
 */
#ifndef LANGC_COMPILER_PIPELINE_SYNTAX_H
#define LANGC_COMPILER_PIPELINE_SYNTAX_H

#include "compiler/lang/syntax/tree.h"
#include "compiler/tisp/reader.h"

typedef struct {
    TokenScanner *scan;
    const Node *items; /* of Lang */
    Form *forms;       /* of Tisp */
} FileSyntax;

/* `language` is "lang", "void" or "tisp". False after reporting syntax errors. */
bool syntax_read(Context *context, Arena *arena, const SourceFile *file, const char *language,
                 FileSyntax *syntax);

#endif
