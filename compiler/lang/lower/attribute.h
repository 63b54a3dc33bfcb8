/* `@name` and `@name(argument)` before a definition. */
#ifndef LANGC_COMPILER_LANG_LOWER_ATTRIBUTE_H
#define LANGC_COMPILER_LANG_LOWER_ATTRIBUTE_H

#include "compiler/lang/lower/lowering.h"

typedef enum {
    SUBJECT_NONE = 0,
    SUBJECT_FUNCTION = 1 << 0,
    SUBJECT_GLOBAL = 1 << 1,
    SUBJECT_CONSTANT = 1 << 2,
    SUBJECT_LOCAL = 1 << 3,
    SUBJECT_DECLARATION = 1 << 4,
    SUBJECT_STRUCT = 1 << 5,
    SUBJECT_INSTANCE = 1 << 6,
} Subject;

typedef struct {
    MirAttributes mir;
    const char *symbol; /* the name for the linker, or NULL */
    bool is_packed, is_stdcall;
} Attributes;

/* Those of a definition. One that does not suit its subject is reported and left out. */
Attributes lower_attributes(Lowering *lower, const Node *definition, Subject subject);

#endif
