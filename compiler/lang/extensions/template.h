/* The text that an extension gives v_code: Lang, with `$0`, `$1` and so on for other syntax.
 *
 * Every name in the text becomes one that only this use of the extension has, so it neither hides
 * the user's names nor is hidden by them. */
#ifndef LANGC_COMPILER_LANG_EXTENSIONS_TEMPLATE_H
#define LANGC_COMPILER_LANG_EXTENSIONS_TEMPLATE_H

#include "compiler/lang/extensions/expand.h"

enum { TEMPLATE_HOLE_LIMIT = 32 };

typedef struct {
    const Node *tree;
    size_t hole_count;
} Template;

/* Parsed once for each text. NULL after reporting. */
const Template *template_of(Lowering *lower, const char *text);
/* NULL after reporting. */
const Node *template_fill(Lowering *lower, const Template *template, Expanding *expanding,
                          const Node *const *holes);
/* Whether the parser reads it as a user's operator. */
bool is_user_operator(const char *symbol);

#endif
