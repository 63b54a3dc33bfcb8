/* Not generating an import's code again.
 *
 * A large import becomes an object of its own, which the cache keeps by a hash of its MIR and of
 * the flags. The pieces are the same with or without a cache, and so is the result. For a link they
 * lie beside the object that was asked for. Otherwise lld joins them, which it cannot do for COFF.
 */
#ifndef LANGC_COMPILER_PIPELINE_PARTS_H
#define LANGC_COMPILER_PIPELINE_PARTS_H

#include "compiler/cache/cache.h"
#include "compiler/codegen/codegen.h"
#include "compiler/pipeline/pipeline.h"

/* Writes the step's output. `cache` may be NULL. */
bool generate_in_parts(Arena *arena, const Compilation *compilation, Generator *generator,
                       const Request *request, MirModule *module, const Cache *cache);

#endif
