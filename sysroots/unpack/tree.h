/* Writing a folder from entries that cannot be trusted.
 *
 * Nothing lands outside it. Paths are confined as text, links are made only after every file, so
 * that no file is written through one, and each link is rewritten to lead up and then down inside
 * the tree. */
#ifndef LANGC_SYSROOTS_UNPACK_TREE_H
#define LANGC_SYSROOTS_UNPACK_TREE_H

#include "support/map.h"
#include "support/vector.h"

#include <stdint.h>

/* Far above any real sysroot. */
enum { TREE_MAX_ENTRIES = 200000, TREE_MAX_GIBIBYTES = 8, TREE_MAX_PATH = 1024 };

typedef struct {
    const char *path, *target; /* both confined */
} TreeLink;

typedef struct {
    Arena *arena;
    const char *root;
    Map folders;
    Map digests; /* of the files as they were unpacked, by confined path */
    VECTOR(TreeLink) links;
    Strings dropped_links;
} Tree;

/* Makes the folders for a file at a confined path. Returns its whole path, or NULL after reporting.
 */
const char *tree_make_place(Tree *tree, const char *path);
void tree_add_link(Tree *tree, const char *path, const char *target);
/* Makes the links, leaving out those that lead nowhere. */
bool tree_finish(Tree *tree);

#endif
