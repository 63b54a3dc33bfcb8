/* A tool's one output, which appears whole or not at all. Functions report their own failures. */
#ifndef LANGC_DRIVER_TOOLS_OUTPUT_H
#define LANGC_DRIVER_TOOLS_OUTPUT_H

#include "support/text.h"

typedef struct {
    const char *path;
    bool is_in_place;        /* a link to the file, and the file's permissions, stay as they were */
    const char *input;       /* otherwise, if set, a file that it must not replace */
    bool copies_permissions; /* of the input */
    bool keeps_dates;        /* those of the file or of the input */
} ToolOutput;

typedef bool OutputWriter(Arena *arena, const char *staged, const void *context);

bool output_write(Arena *arena, const ToolOutput *output, OutputWriter *write, const void *context);
bool output_write_bytes(Arena *arena, const ToolOutput *output, Bytes contents);
/* Leaves errno set, and reports nothing. */
bool output_copy_permissions(const char *from, const char *to);

#endif
