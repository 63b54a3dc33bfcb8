/* Short hashes for symbols' names. */
#ifndef LANGC_COMPILER_MIR_IDENTITY_H
#define LANGC_COMPILER_MIR_IDENTITY_H

#include "compiler/mir/mir.h"

const char *identity_of_words(Arena *arena, Strings words);
/* The same in every compile of the same file, wherever it lies and however it is saved. */
const char *file_identity(MirModule *module, const MirFile *file);

#endif
