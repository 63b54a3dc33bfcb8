/* One Lang or Tisp file, from its text to what the command asks for. All that the driver sees of
 * the compiler. Call it in a process that exists for the one job. */
#ifndef LANGC_COMPILER_PIPELINE_PIPELINE_H
#define LANGC_COMPILER_PIPELINE_PIPELINE_H

#include "support/vector.h"
#include "targets/target.h"

typedef enum { EMIT_NOTHING, EMIT_TOKENS, EMIT_XML, EMIT_MIR } Emission;

typedef struct {
    const char *language; /* "lang", "void" or "tisp" */
    Strings step;         /* the "-cc1" command that would compile it if it were C */
    const Target *target;
    const char *library;
    const char *final_output;    /* what the whole command will write, or NULL */
    const char *caseless_folder; /* as for C */
    Emission emission;
    bool has_runtime_checks, is_freestanding, is_running, is_for_jit, is_for_link;
    const char *cache_folder; /* NULL for none */
    bool is_verbose, reports_json, reports_times;
} Compilation;

bool pipeline_run(Arena *arena, const Compilation *compilation);
/* With `is_for_link`, an object may have others beside it, numbered from 1. */
const char *pipeline_part_path(Arena *arena, const char *object, size_t number);
/* Whether a "-cc1" step's object can be made in parts: no flag reads or writes other files, or
 * works on the whole. */
bool pipeline_allows_parts(Strings step);
/* Joins ELF or WebAssembly objects, and removes them. */
bool pipeline_join_parts(Arena *arena, ObjectFormat format, Strings objects, const char *output);
/* The value of --emit; EMIT_NOTHING if there is no such thing. */
Emission emission_named(const char *name);
#define EMISSION_NAMES "tokens, xml and mir"

#endif
