/* What the tools that stand in for binutils have in common. */
#ifndef LANGC_DRIVER_TOOLS_TOOL_H
#define LANGC_DRIVER_TOOLS_TOOL_H

#include "support/vector.h"

typedef struct {
    const char *name;
    const char *help;
    bool (*run)(Arena *arena, Strings words);
} Tool;

/* Answers --help and --version, or runs the tool with each @FILE expanded. Returns the exit
 * status. */
int tool_main(Arena *arena, const Tool *tool, Strings words);

#endif
