/* The user's part of a link command, and what langc needs to know about it: which files it reads,
 * which it writes, and where it looks. Words that it does not know stay as they are, in order. */
#ifndef LANGC_DRIVER_LINK_USER_WORDS_H
#define LANGC_DRIVER_LINK_USER_WORDS_H

#include "driver/plan/plan.h"

typedef struct {
    Strings words;
    Strings folders;         /* from -L */
    Strings default_folders; /* searched after those */
    Strings binaries;        /* the objects and libraries that it names or that -l finds */
    Strings scripts;
    const char *extractions; /* where its own --why-extract goes, or NULL */
    bool wants_loader;       /* it names one, or a shared library */
    bool ends_in_bstatic;
    bool has_layout; /* a linker script of its own */
    bool sets_address;
    bool wants_pdb;
    size_t size; /* of all inputs, roughly */
} UserWords;

bool user_words_read(Plan *plan, const Layout *layout, UserWords *user);
/* For a static program. Build systems write -Bdynamic to mean "as before", and taken at its word it
 * gives a program with shared libraries and no loader. */
void user_words_keep_static(UserWords *user);

#endif
