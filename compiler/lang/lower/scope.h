/* What names mean: local scopes, namespaces, files and privacy. */
#ifndef LANGC_COMPILER_LANG_LOWER_SCOPE_H
#define LANGC_COMPILER_LANG_LOWER_SCOPE_H

#include "compiler/lang/lower/lowering.h"

/* NULL if nothing of that name can be seen from the site. */
Symbol *symbol_find(Lowering *lower, const Name *name, Span span);
/* The next that `symbol` hides, among locals and at the top of files; NULL for the first. */
Symbol *symbol_next(Lowering *lower, const Name *name, const Symbol *symbol);
/* The newest definition of the name in the current namespace, from any file that can be seen. */
Symbol *symbol_beside(Lowering *lower, const Name *name);
/* The value of a name, or an error that suggests another. */
Value lower_name(Lowering *lower, const Node *node);
Value lower_namespace_member(Lowering *lower, const Namespace *space, const Node *member);
/* What `a.b.c` means if it leads through namespaces, else an error value. Nothing is reported. */
Value path_meaning(Lowering *lower, const Node *path);
Value symbol_value(Lowering *lower, const Symbol *symbol, Span span);

/* In the innermost scope or, at the top of a file, in `space`. */
Symbol *symbol_define(Lowering *lower, Namespace *space, Name *name, Span span, Value value);
/* Forgets the local names that came after `newest`. */
void symbols_drop_to(Lowering *lower, const Symbol *newest);
/* With the namespace in front, in the MIR's memory. */
const char *qualified_name(Lowering *lower, const Name *name);

/* Makes the namespace of a path the site's. */
bool namespace_enter(Lowering *lower, const Node *path);
void lower_using(Lowering *lower, const Node *node);

/* The number that makes a field private to the site. */
uint32_t privacy_number(const Lowering *lower);
bool field_is_accessible(const Lowering *lower, const Field *field);

static inline bool file_sees(const File *file, const File *other) {
    return file->sees[other->index / 64] >> (other->index % 64) & 1;
}

#endif
