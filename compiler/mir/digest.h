/* Hashes of files and of MIR. */
#ifndef LANGC_COMPILER_MIR_DIGEST_H
#define LANGC_COMPILER_MIR_DIGEST_H

#include "compiler/mir/mir.h"

/* Sixteen hexadecimal digits. */
const char *digest_of_words(Arena *arena, Strings words);
/* A word that is the same in every compile of the same file, wherever it lies and however it is
 * saved. */
const char *file_identity(MirModule *module, const MirFile *file);

#endif
