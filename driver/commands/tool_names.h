/* The names such as aarch64-linux-gnu-cc under which langc is one tool for one target, and the
 * folders of links that have them. */
#ifndef LANGC_DRIVER_COMMANDS_TOOL_NAMES_H
#define LANGC_DRIVER_COMMANDS_TOOL_NAMES_H

#include "support/vector.h"
#include "targets/target.h"

/* Adds the words that langc's being called `program` stands for: none for its own name. */
bool tool_name_read(Arena *arena, const char *program, Strings *words);
/* Whether the target's folder has a link for a tool such as "ar". */
bool tool_exists(const Target *target, const char *tool);
const char *tool_folder(Arena *arena, const Target *target);
const char *tool_name(Arena *arena, const Target *target, const char *tool);
const char *tool_path(Arena *arena, const Target *target, const char *tool);
/* Makes every target's folder in the installation. */
bool tool_folders_make(Arena *arena);

#endif
