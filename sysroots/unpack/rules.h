/* Which files of an archive are kept, and where they go. */
#ifndef LANGC_SYSROOTS_UNPACK_RULES_H
#define LANGC_SYSROOTS_UNPACK_RULES_H

#include "support/vector.h"

/* Moves what is below `from` to below `to`; a "*" in `from` stands for any one folder. Patterns
 * are separated by spaces, apply to the rest of the path as in a shell, and take a folder with all
 * that is in it. */
typedef struct {
    const char *from, *to;
    const char *only;   /* NULL for everything */
    const char *except; /* NULL for nothing */
} Rule;

typedef VECTOR(Rule) Rules;

/* Where the first rule that wants a confined path puts it, or NULL. */
const char *rules_apply(Arena *arena, Rules rules, const char *path);

#endif
