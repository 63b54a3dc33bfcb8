/* Unpacking the part of an archive that a sysroot keeps, through libarchive. */
#ifndef LANGC_SYSROOTS_UNPACK_H
#define LANGC_SYSROOTS_UNPACK_H

#include "sysroots/tree.h"

/* Moves what is below `from` to below `to`. Patterns are separated by spaces, apply to the rest of
 * the path as in a shell, and take a folder with all that is in it. */
typedef struct {
    const char *from, *to;
    const char *only;   /* NULL for everything */
    const char *except; /* NULL for nothing */
} Rule;

typedef VECTOR(Rule) Rules;

/* Where the first rule that wants a confined path puts it, or NULL. */
const char *rules_apply(Arena *arena, Rules rules, const char *path);

/* Unpacks a package (.deb) into the tree. `name` is for messages. */
bool unpack_package(Tree *tree, const char *path, const char *name, Rules rules);

#endif
