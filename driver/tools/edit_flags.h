/* The flags of strip and objcopy, as edits. */
#ifndef LANGC_DRIVER_TOOLS_EDIT_FLAGS_H
#define LANGC_DRIVER_TOOLS_EDIT_FLAGS_H

#include "compiler/bridge/object_edits.h"
#include "driver/tools/binutil.h"

/* A flag means an EditKind, that plus FROM_FILE if its values are the lines of a file, or one of
 * the others here. */
enum {
    FROM_FILE = 100,
    FLAG_WILDCARDS = 2 * FROM_FILE,
    FLAG_KEEP_DATES,
    FLAG_NO_EFFECT,
    FLAG_OUTPUT,
    FLAG_INPUT_FORMAT,
    FLAG_OUTPUT_FORMAT,
    FLAG_BOTH_FORMATS,
    FLAG_DUMP_SECTION,
};

/* Those that both tools spell alike. */
Flags edit_shared_flags(void);
/* Reports a value that is wrong. */
bool edits_from_flags(Arena *arena, const Invocation *invocation, Edits *edits);
/* The two sides of a value's first "=", or a report that it has none. */
bool flag_split_pair(Arena *arena, const GivenFlag *flag, const char **left, const char **right);

#endif
