/* What an ELF, PE or WebAssembly file is, and what it needs in order to run. */
#ifndef LANGC_DRIVER_INSPECT_FACTS_H
#define LANGC_DRIVER_INSPECT_FACTS_H

#include "compiler/bridge/objects.h"
#include "targets/binary.h"

typedef enum { FILE_OBJECT, FILE_PROGRAM, FILE_SHARED_LIBRARY } FileRole;

typedef struct {
    Binary binary; /* the format, architecture and loader */
    FileRole role;
    /* Never a row with a glibc version. NULL if langc has no such target, or if nothing in the file
     * tells, as with an ELF object. */
    const Target *target;
    bool is_dynamic; /* it has a loader or needs a shared library; never so for WebAssembly */
    /* Shared libraries, DLLs (the delay-loaded too) or WebAssembly modules: each once, in order. */
    Strings needed;
    Strings delayed;        /* those of `needed` that are loaded on first use */
    const char *soname;     /* or NULL */
    Strings rpath, runpath; /* folders, as they are written */
    unsigned glibc;         /* the N of the oldest glibc 2.N that can load it, or 0 */
    Strings glibc_symbols;  /* those that need that version, sorted */
    ObjectSections sections;
    bool has_symbols, has_debug_information;
} Facts;

/* Both report a file that is damaged or of another kind. The facts point into the contents, which
 * facts_of_file leaves mapped. */
bool facts_of_bytes(Arena *arena, const char *name, Bytes contents, Facts *facts);
bool facts_of_file(Arena *arena, const char *path, Facts *facts);

#endif
