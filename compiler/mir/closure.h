/* Some globals with all that they use, and a hash of it. Two closures with one hash behave the same
 * and compile to the same code, whatever else is in their modules. */
#ifndef LANGC_COMPILER_MIR_CLOSURE_H
#define LANGC_COMPILER_MIR_CLOSURE_H

#include "compiler/mir/mir.h"

typedef struct {
    Arena *arena;
    /* If set, only the name and type of a global that this refuses count. */
    bool (*is_inside)(const void *context, const MirGlobal *global);
    const void *context;
    bool is_for_object; /* then positions count, and initialisers do not */

    /* In an order that depends on nothing outside the closure. */
    VECTOR(const MirGlobal *) globals;
    VECTOR(const Type *) types;
    PointerMap numbers;
    size_t size;             /* in instructions, roughly */
    bool has_c_parts;        /* what those are is not in the hash */
    bool has_included_files; /* nor is what its assembly includes */
} Closure;

void closure_add(Closure *closure, const MirGlobal *global);
/* Completes the closure. */
const char *closure_digest(Closure *closure, MirModule *module);
/* Of a global or type in it, from 1; 0 for any other. */
size_t closure_number(const Closure *closure, const void *member);

#endif
