/* The syntax tree of Lang or Tisp as XML. docs/editing.md describes its elements. */
#ifndef LANGC_COMPILER_PIPELINE_XML_TREE_H
#define LANGC_COMPILER_PIPELINE_XML_TREE_H

#include "compiler/context/context.h"

#include <stdio.h>

/* `language` is "lang", "void" or "tisp". Nothing is run or imported. After reporting syntax errors
 * it returns false, and has written nothing. */
bool pipeline_print_tree(Context *context, const SourceFile *file, const char *language,
                         FILE *output);

#endif
