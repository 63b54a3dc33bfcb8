/* What the tools that stand in for binutils have in common. */
#ifndef LANGC_DRIVER_TOOLS_TOOL_H
#define LANGC_DRIVER_TOOLS_TOOL_H

#include "support/vector.h"
#include "targets/target.h"

typedef struct {
    const char *name;
    const char *help;
    bool (*run)(Arena *arena, Strings words);
} Tool;

/* Answers --help and --version, or runs the tool with each @FILE expanded. Returns the exit
 * status. */
int tool_main(Arena *arena, const Tool *tool, Strings words);

/* Takes --target=TRIPLE off the front of the words, which is how a tool that is called by a name
 * like x86_64-w64-mingw32-ld learns its target. False after reporting one that is unknown. */
bool tool_take_target(Arena *arena, Strings *words, const Target **target);

#endif
