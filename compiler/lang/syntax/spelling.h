/* Source text on one line, spaced by its tokens alone, so that no layout of it can be told from
 * another. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_SPELLING_H
#define LANGC_COMPILER_LANG_SYNTAX_SPELLING_H

#include "support/text.h"

const char *spelling_of(Arena *arena, Bytes source);

#endif
