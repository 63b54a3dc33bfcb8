/* Where a target's headers and libraries are, below some root: one of langc's sysroots, the user's
 * --sysroot, or the host's own "/". One search serves all three. */
#ifndef LANGC_SYSROOTS_STORE_LAYOUT_H
#define LANGC_SYSROOTS_STORE_LAYOUT_H

#include "sysroots/store/sysroot.h"

typedef struct {
    const char *root;
    Strings header_folders;
    Strings cxx_header_folders;
    Strings library_folders;
    Strings added_header_folders,
        added_library_folders; /* those of layers; also in the lists above */
    const char *cxx_library;   /* as for -l, or NULL if there is none */
    bool has_libgcc;           /* otherwise the compiler's runtime is LLVM's */
} Layout;

Layout layout_of_folder(Arena *arena, const Target *target, const char *root);
Layout layout_of_sysroot(Arena *arena, const Sysroot *sysroot);
/* The path of a file in the library folders, or NULL. */
const char *layout_find_library_file(Arena *arena, const Layout *layout, const char *name);
/* Whether a glibc system has what it takes to build a program. */
bool layout_is_complete(Arena *arena, const Layout *layout, bool needs_cxx);

#endif
