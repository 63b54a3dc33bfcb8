/* The lines at the top of a C or C++ source that only include the system's large headers. */
#ifndef LANGC_COMPILER_PREAMBLE_SCAN_H
#define LANGC_COMPILER_PREAMBLE_SCAN_H

#include "support/text.h"

typedef struct {
    const char *text; /* the directives alone; NULL if there are none worth precompiling */
    size_t size;      /* of the source that they stand for, which ends with a line */
} Preamble;

/* `source` is followed by a NUL. */
Preamble preamble_scan(Arena *arena, const char *source, bool is_cxx);
/* Whether system headers are likely to test a macro, going by its name or definition. */
bool macro_configures_system(const char *definition);

#endif
