/* The formatter of Lang and Tisp. It changes only white space, and runs and imports nothing. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_FORMAT_H
#define LANGC_COMPILER_PIPELINE_FORMAT_FORMAT_H

#include "compiler/context/context.h"

typedef enum {
    FORMAT_DONE,
    FORMAT_SYNTAX_ERROR,
    FORMAT_TOKENS_DIFFER, /* a bug in the formatter, caught by its last check */
} FormatOutcome;

/* `language` is "lang", "void" or "tisp". The text is in the context's arena, followed by a NUL.
 * Failures are reported. */
FormatOutcome format_source(Context *context, const SourceFile *file, const char *language,
                            Bytes *formatted);

#endif
