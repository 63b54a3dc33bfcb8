/* Text between quotes, with backslash escapes. */
#ifndef LANGC_COMPILER_CONTEXT_QUOTED_H
#define LANGC_COMPILER_CONTEXT_QUOTED_H

#include "compiler/context/context.h"

#include <stdio.h>

/* The bytes that a string or character token stands for, followed by a NUL. A line end inside it is
 * one line feed, however the file was saved. Bad escapes are reported and left out. */
Bytes quoted_read(Context *context, Arena *arena, Span token);
/* The reverse: with its quotes, on one line. */
void quoted_print(Bytes bytes, FILE *output);

#endif
