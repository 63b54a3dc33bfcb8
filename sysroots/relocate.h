/* Making unpacked files work wherever their tree is. */
#ifndef LANGC_SYSROOTS_RELOCATE_H
#define LANGC_SYSROOTS_RELOCATE_H

#include "sysroots/unpack.h"

/* Turns the absolute paths in linker scripts into paths from the script. `rules` say where the
 * files that they name went. */
bool relocate_tree(Arena *arena, const char *root, Rules rules);

#endif
