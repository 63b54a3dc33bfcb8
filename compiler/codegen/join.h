/* Joining LLVM modules into one. */
#ifndef LANGC_COMPILER_CODEGEN_JOIN_H
#define LANGC_COMPILER_CODEGEN_JOIN_H

#include "support/vector.h"

/* Links bitcode files, in order, and writes the result as bitcode or text. Frees nothing. */
bool modules_join(Strings paths, const char *output, bool as_text);

#endif
