/* The objects in files and archives, one at a time: what nm, size and objdump share. */
#ifndef LANGC_DRIVER_TOOLS_LISTING_H
#define LANGC_DRIVER_TOOLS_LISTING_H

#include "compiler/bridge/objects.h"

typedef struct {
    const char *name;    /* the file's path, or the member's name */
    const char *archive; /* or NULL */
    const char *label;   /* both, for messages */
    bool is_first;       /* of its archive */
    Bytes contents;
    ObjectFile object;
} Listed;

/* Nothing in the arena or in `listed` outlives the call. */
typedef bool Lister(Arena *arena, const Listed *listed, void *context);

/* With no paths, reads a.out. Goes on after a failure, which it reports, and then returns false. */
bool listing_run(Strings paths, SymbolTable table, Lister *list, void *context);
/* For tools that need sections: reports bitcode, which has none. */
bool listed_check_native(const Listed *listed);

#endif
