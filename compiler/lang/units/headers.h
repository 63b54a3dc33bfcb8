/* Names from C headers. A file sees them if it imports any header, if only through another file,
 * and Lang's own names come first. */
#ifndef LANGC_COMPILER_LANG_UNITS_HEADERS_H
#define LANGC_COMPILER_LANG_UNITS_HEADERS_H

#include "compiler/lang/lower/lowering.h"

/* `struct name` */
Value lower_tag(Lowering *lower, const Node *node);

#endif
