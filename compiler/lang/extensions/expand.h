/* Users' intrinsics, operators and statements. Each is a function of Lang that runs in the JIT,
 * gets its use as syntax, and returns the syntax to lower instead. */
#ifndef LANGC_COMPILER_LANG_EXTENSIONS_EXPAND_H
#define LANGC_COMPILER_LANG_EXTENSIONS_EXPAND_H

#include "compiler/lang/lower/lowering.h"

typedef enum { EXTENSION_INTRINSIC, EXTENSION_STATEMENT, EXTENSION_OPERATOR } ExtensionKind;

struct Extension {
    ExtensionKind kind;
    const char *name;
    unsigned precedence;
    MirGlobal *expander;
    Site site;
};

/* One run of an extension. */
typedef struct Expanding {
    const Extension *extension;
    const Node *use, *result;
    VECTOR(const Node *) parts;
    PointerMap syntax; /* all that it has been given */
    PointerMap names;  /* its own for each plain one */
} Expanding;

void define_extension(Lowering *lower, Name *name, Extension extension, Span span);

/* Whether the call's callee is a name for one. */
bool calls_extension(Lowering *lower, const Node *call);
Value lower_user_intrinsic(Lowering *lower, const Extension *extension, const Node *call,
                           const Type *hint);
Value lower_user_operator(Lowering *lower, const Node *node, const Type *hint);
Value lower_chain(Lowering *lower, const Node *node, const Type *hint);
Value lower_sequence(Lowering *lower, const Node *node, const Type *hint);

/* `node` is a NODE_STATEMENT, or a call that stands as a statement. What it defines stays defined.
 */
void lower_user_statement(Lowering *lower, const Node *node);
/* Returns what it writes, or NULL after reporting, and leaves its step on the chain of expansions.
 */
const Node *expand_statement(Lowering *lower, const Node *node);

#endif
