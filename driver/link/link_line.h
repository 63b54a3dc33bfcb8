/* A link command under construction. Shared by the files of this folder. */
#ifndef LANGC_DRIVER_LINK_LINK_LINE_H
#define LANGC_DRIVER_LINK_LINK_LINE_H

#include "driver/link/user_words.h"
#include "driver/plan/plan.h"

/* What instrumented code may need. */
typedef enum {
    RUNTIME_NONE,
    RUNTIME_ABSENT, /* one that langc has for no target */
    RUNTIME_ADDRESS,
    RUNTIME_UNDEFINED,
    RUNTIME_DYNAMIC_TYPES,
    RUNTIME_COVERAGE,
    RUNTIME_PROFILE,
    RUNTIME_COUNT,
} Runtime;

typedef struct {
    Arena *arena;
    Plan *plan;
    const Target *target;
    const Layout *layout;
    const char *const *given; /* the options */
    UserWords user;

    bool is_shared, is_relocatable;
    bool is_static;
    bool is_static_unasked; /* only because that is the target's default */
    bool has_start_files, has_default_libraries, has_cxx_library;
    const char *extractions;             /* where lld lists the archive members it takes, or NULL */
    const char *runtimes[RUNTIME_COUNT]; /* for each, the feature that needs it, or NULL */

    const char *spare_object; /* how the names of objects that the job may make and link start */

    Strings words;
    const char *missing_file; /* the first start file that the sysroot lacks */
} LinkLine;

#define LINK_ADD(line, ...) STRINGS_ADD((line)->arena, &(line)->words, __VA_ARGS__)

/* Adds an object from the sysroot's library folders. */
void link_add_start_file(LinkLine *line, const char *name);
/* Adds what sets the processor's flush-to-zero mode, if -ffast-math asks for it. */
void link_add_fast_math(LinkLine *line);
/* Adds compiler-rt's builtins, and libunwind if the sysroot has it. */
void link_add_llvm_runtime(LinkLine *line);
/* Adds the user's inputs and flags, then the sysroot's library folders. */
void link_add_user_words(LinkLine *line);

/* Each format's line: everything after the output's name. */
void link_line_elf(LinkLine *line);
void link_line_mingw(LinkLine *line);
void link_line_wasm(LinkLine *line);

/* For a bare-metal target with a C library: puts the right build of it first in the layout. */
bool link_choose_multilib(LinkLine *line);
/* For the same: everything after the kind of output. */
void link_line_board(LinkLine *line);

#endif
