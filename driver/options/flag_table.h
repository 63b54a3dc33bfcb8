/* The flags that langc acts on. Any other flag that clang knows goes to clang unchanged. */
#ifndef LANGC_DRIVER_OPTIONS_FLAG_TABLE_H
#define LANGC_DRIVER_OPTIONS_FLAG_TABLE_H

#include "driver/options/options.h"

typedef enum {
    FOR_LANGC,
    FOR_CLANG,
    FOR_LINK, /* in a command that does not link, clang gets it and says that it is unused */
    FOR_BOTH,
    FOR_QUERY,
} Audience;

typedef struct {
    const char *name; /* as clang's option table has it, after aliases */
    Audience audience;
    Option option;
    /* If set, the flag keeps its place among the linker's inputs: this word unless it is empty,
     * then the flag's values. */
    const char *linker_word;
} Flag;

const Flag *flag_find(const char *name);

/* The option that one of the flags which clang does not know sets, and its value. */
Option flag_find_own(const char *word, const char **value);

#endif
