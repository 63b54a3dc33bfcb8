/* LLVM's ORC JIT, as a linker into this process. */
#ifndef LANGC_COMPILER_JIT_ENGINE_H
#define LANGC_COMPILER_JIT_ENGINE_H

#include "support/vector.h"

typedef struct Engine Engine;

/* NULL after reporting. */
Engine *engine_open(Arena *arena);
/* Takes a copy. It is linked when one of its symbols is first looked up. */
bool engine_add_object(Engine *engine, Bytes object);
/* Sets an address for each name: NULL if no object defines it. False after reporting. */
bool engine_look_up(Engine *engine, Strings names, void **addresses);

#endif
