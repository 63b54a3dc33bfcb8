/* Precompiling the first lines of a source, and compiling the rest of it on top of them.
 *
 * Both calls are trials: they show no diagnostic, and fail if there is one. As with the tools in
 * bridge.h, use them in a process that exists for the one job. */
#ifndef LANGC_COMPILER_BRIDGE_PRECOMPILED_H
#define LANGC_COMPILER_BRIDGE_PRECOMPILED_H

#include "compiler/bridge/bridge.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    void *context;
    void (*on_lookup)(void *context, const char *path); /* before clang looks, found or not */
    void (*on_name)(void *context, Bytes name);         /* each identifier that it has read */
} PrecompileWatch;

/* Precompiles `text` with the flags of a "-cc1" step, to that step's output. */
bool bridge_precompile(Strings step, const ClangInputs *inputs, const char *text,
                       PrecompileWatch watch);
/* Runs the step, with what was made of `text` in place of the source's first `skipped` bytes. */
bool bridge_compile_after(Strings step, const ClangInputs *inputs, const char *text,
                          Bytes precompiled, size_t skipped);

#ifdef __cplusplus
}
#endif

#endif
