/* Tools whose command lines are GNU's. One table of flags gives a tool its parser and its help. */
#ifndef LANGC_DRIVER_TOOLS_BINUTIL_H
#define LANGC_DRIVER_TOOLS_BINUTIL_H

#include "support/vector.h"

#include <stdint.h>

typedef struct {
    const char *spellings; /* "-g --extern-only" */
    const char *value; /* what help calls it; in brackets if it may be left out; NULL for none */
    int meaning;       /* the tool's own */
    const char *help;
    const char *implied; /* the value of a flag that takes none */
} Flag;

typedef struct {
    const Flag *items;
    size_t count;
} Flags;

#define FLAGS(array) {array, COUNT_OF(array)}

typedef struct {
    int meaning;
    const char *spelling;
    const char *value; /* never NULL */
} GivenFlag;

typedef struct {
    VECTOR(GivenFlag) flags; /* in order */
    Strings operands;
} Invocation;

typedef struct {
    const char *name, *operands;
    Flags flags, shared_flags;
    bool (*run)(Arena *arena, const Invocation *invocation);
} Binutil;

/* Answers --help and --version, or runs the tool with each @FILE expanded. Returns the exit
 * status. */
int binutil_main(Arena *arena, const Binutil *tool, Strings words);
/* The value of the last flag with that meaning, or NULL. */
const char *invocation_get(const Invocation *invocation, int meaning);
/* Reports a value that is not one of the space-separated choices. */
bool flag_check_choice(const char *what, const char *value, const char *choices);
/* Reads a number as C writes it, or reports why not. */
bool flag_read_number(const char *what, const char *value, uint64_t most, uint64_t *number);

#endif
