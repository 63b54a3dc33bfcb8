/* What the files of Lang's style share. Each rule adds all the tokens of a node. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_LANG_RULES_H
#define LANGC_COMPILER_PIPELINE_FORMAT_LANG_RULES_H

#include "compiler/pipeline/format/styles.h"

typedef void Rule(Document *document, const Node *node);

Rule add_expression, add_struct;
/* These two take the head of a list. */
Rule add_arguments, add_attributes;

/* A token, and a space after it. */
void add_word(Document *document);
/* The tokens that start before `end`, with nothing between them. */
void add_tokens_before(Document *document, Position end);
/* A list with its commas, up to but without `close`. */
void add_parts(Document *document, const Node *parts, Rule *rule, TokenKind close);
/* A list in braces, with one part on each line unless it was written on one. */
void add_braced(Document *document, GroupKind kind, const Node *parts, Rule *rule);

#endif
