/* Statements. */
#ifndef LANGC_COMPILER_LANG_LOWER_STATEMENT_H
#define LANGC_COMPILER_LANG_LOWER_STATEMENT_H

#include "compiler/lang/lower/lowering.h"

/* In the current scope. */
void lower_statement(Lowering *lower, const Node *node);
void lower_statements(Lowering *lower, const Node *list);
/* The one statement that `if`, a loop or `defer` governs. */
void lower_branch_body(Lowering *lower, const Node *node);

#endif
