/* Writing a folder from entries that cannot be trusted.
 *
 * Nothing lands outside it. Paths are confined as text, links are made only after every file, so
 * that no file is written through one, and each link is rewritten to lead up and then down inside
 * the tree. */
#ifndef LANGC_SYSROOTS_TREE_H
#define LANGC_SYSROOTS_TREE_H

#include "support/map.h"
#include "support/vector.h"

#include <stdint.h>

/* Far above any real sysroot. */
enum { TREE_MAX_ENTRIES = 500000, TREE_MAX_GIBIBYTES = 8, TREE_MAX_PATH = 1024 };

typedef struct {
    const char *path, *target; /* both confined */
} TreeLink;

typedef struct {
    Arena *arena;
    const char *root;
    Map folders;
    VECTOR(TreeLink) links;
} Tree;

/* Starts a file at a confined path, replacing any earlier one. Returns a descriptor, or -1 after
 * reporting. */
int tree_create_file(Tree *tree, const char *path, bool executable);
void tree_add_link(Tree *tree, const char *path, const char *target);
/* Makes the links, leaving out those that lead nowhere. */
bool tree_finish(Tree *tree);

#endif
