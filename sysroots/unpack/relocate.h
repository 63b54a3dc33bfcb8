/* Making unpacked files work wherever their tree is. */
#ifndef LANGC_SYSROOTS_UNPACK_RELOCATE_H
#define LANGC_SYSROOTS_UNPACK_RELOCATE_H

#include "sysroots/unpack/rules.h"

/* Turns the absolute paths in linker scripts and pkg-config files into paths from the file itself.
 * `rules` say where the files that a script names went. */
bool relocate_tree(Arena *arena, const char *root, Rules rules);

#endif
