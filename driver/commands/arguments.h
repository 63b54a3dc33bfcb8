/* The flags of subcommands that are not compiler commands. */
#ifndef LANGC_DRIVER_COMMANDS_ARGUMENTS_H
#define LANGC_DRIVER_COMMANDS_ARGUMENTS_H

#include "support/map.h"
#include "support/vector.h"

typedef struct {
    const char *usage;        /* what follows "langc" */
    const char *switches;     /* separated by spaces */
    const char *valued_flags; /* likewise */
    size_t fewest, most;      /* operands */
} Syntax;

typedef struct {
    Map flags;
    Strings operands;
} Arguments;

bool arguments_parse(Arena *arena, const Syntax *syntax, Strings words, Arguments *arguments);
/* The flag's value, or its name if it takes none; NULL if it was not given. */
const char *arguments_get(const Arguments *arguments, const char *flag);
/* How many of the first words are -target and its value, which it sets. */
size_t words_read_target(Strings words, const char **spelling);
bool words_ask_for_help(Strings words);

#endif
