/* Paths as text. Nothing here touches the file system. */
#ifndef LANGC_SUPPORT_PATH_H
#define LANGC_SUPPORT_PATH_H

#include "support/arena.h"

char *path_join(Arena *arena, const char *folder, const char *name);
/* The last component. */
const char *path_name(const char *path);
/* All but the last component; "." if there is nothing else. */
char *path_folder(Arena *arena, const char *path);
/* The name's last dot and what follows it; "" if it has none. */
const char *path_extension(const char *path);
char *path_with_extension(Arena *arena, const char *path, const char *extension);

/* The path as seen from a root, with no ".", ".." or slash at either end: "" for the root itself,
 * and NULL if it climbs above it. */
char *path_confine(Arena *arena, const char *path);
/* What follows `folder` in a path at or below it, or NULL. Both are confined paths. */
const char *path_below(const char *path, const char *folder);
/* The way from a folder to a path: first up, then down. Both are confined paths. */
char *path_relative(Arena *arena, const char *folder, const char *path);

#endif
