/* Names from C headers. A file sees them if it imports any header, if only through another file,
 * and Lang's own names come first. */
#ifndef LANGC_COMPILER_LANG_UNITS_HEADERS_H
#define LANGC_COMPILER_LANG_UNITS_HEADERS_H

#include "compiler/lang/lower/lowering.h"

/* False after reporting. */
bool import_header(Lowering *lower, const char *name, Span span);
/* Returns whether a header has the name. One that cannot be used is reported, and is an error
 * value. */
bool lower_header_name(Lowering *lower, const Name *name, Span span, Value *value);
/* NULL unless it is a type. Nothing is reported. */
const Type *header_type_named(Lowering *lower, const Name *name);
void suggest_header_name(Lowering *lower, Suggestion *suggestion);
/* `struct name` */
Value lower_tag(Lowering *lower, const Node *node);

#endif
