/* All of a file's syntax at once, for tools that run none of it and read none of its imports. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_WHOLE_FILE_H
#define LANGC_COMPILER_LANG_SYNTAX_WHOLE_FILE_H

#include "compiler/lang/syntax/tree.h"

/* The list of its items. Syntax errors are counted in the context. A file that starts in Starter is
 * read as Mainline after the first unit that uses the name v_enable_mainline. */
const Node *parse_whole_file(Context *context, Arena *arena, const SourceFile *file,
                             bool is_mainline);

#endif
