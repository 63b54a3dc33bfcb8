/* Making a changed copy of a file or of an archive's members: what strip and objcopy share. */
#ifndef LANGC_DRIVER_TOOLS_EDIT_H
#define LANGC_DRIVER_TOOLS_EDIT_H

#include "compiler/bridge/object_edits.h"

/* Writes directly to `output`, which is not the input. Failure is reported. */
bool edit_write(Arena *arena, const char *input, const Edits *edits, const char *output);

/* The same, but the output appears whole or not at all. If it is NULL, it is the input. */
bool edit_file(Arena *arena, const char *input, const Edits *edits, const char *output,
               bool keeps_dates);

#endif
