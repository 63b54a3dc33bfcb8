/* Files: finding them, and reading each once. */
#ifndef LANGC_COMPILER_LANG_UNITS_IMPORT_H
#define LANGC_COMPILER_LANG_UNITS_IMPORT_H

#include "compiler/lang/lower/lowering.h"

File *file_new(Lowering *lower, const SourceFile *source);
/* Lowers all of it, at the top of the namespaces and apart from any function being lowered. */
void file_lower(Lowering *lower, File *file, bool is_mainline);
/* A path that is written in the current file, as seen from the working folder. */
const char *path_beside_file(Lowering *lower, const char *name);
/* Makes its public names visible from the current file. False after reporting. */
bool import_file(Lowering *lower, const char *name, Span span);
/* A function, even a private one, of a file in the bundled library, which stays out of sight. */
Value library_function(Lowering *lower, const char *file, const char *name, Span span);

/* Notes a file that a unit has read, by the hash of its contents. */
void file_depends_on_data(Lowering *lower, const char *path, const char *digest);

#endif
