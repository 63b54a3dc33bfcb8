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
    bool needs_shared_library;
    bool has_layout; /* a linker script of its own */
    bool sets_address;
    bool wants_pdb;
    size_t size; /* of all inputs, roughly */
} UserWords;

bool user_words_read(Plan *plan, const Layout *layout, UserWords *user);

#endif
