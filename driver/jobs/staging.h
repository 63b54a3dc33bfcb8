/* Outputs that appear whole or not at all.
 *
 * Tools write each output under its final name, because that name ends up inside import libraries
 * and export tables, but in a private folder beside its final place. Success renames it. Until
 * staging_begin, nothing here changes the file system. */
#ifndef LANGC_DRIVER_JOBS_STAGING_H
#define LANGC_DRIVER_JOBS_STAGING_H

#include "support/map.h"
#include "support/vector.h"

typedef enum {
    OUTPUT_BINARY,   /* never replaces a source file */
    OUTPUT_ASSEMBLY, /* may replace only assembly or textual IR */
    OUTPUT_SOURCE,   /* what -E writes */
    OUTPUT_REPORT,   /* text that mentions other files, and may be written by several jobs */
} OutputKind;

typedef struct Output Output;
struct Output {
    const char *path;
    const char *staged; /* NULL if the tool writes it in place */
    OutputKind kind;
    bool is_stream;        /* a device or pipe: it gets a copy and stays what it is */
    const Output *earlier; /* another for the same file, or NULL */
};

typedef struct {
    Arena *arena;
    const char *mark; /* the name of a private folder */
    const char *scratch;
    bool uses_scratch;
    Strings inputs;
    VECTOR(Output *) outputs;
    Strings folders;
    size_t folders_made;
    Map taken;    /* temporary files and private folders */
    Map by_place; /* the first output for each real folder and name */
} Staging;

/* Whether the path is something other than a file that a rename may replace. */
bool staging_is_stream(Arena *arena, const char *path);

Staging staging_new(Arena *arena);
/* Notes a file that the command reads, and so must not replace. */
void staging_protect(Staging *staging, const char *input);
/* Where a tool is to write what belongs at `path`. */
const char *staging_output(Staging *staging, const char *path, OutputKind kind);
/* Notes an output that cannot be staged, so that it is checked like the others. */
void staging_guard(Staging *staging, const char *path);
/* A path for a file that no one needs once the command ends. */
const char *staging_temporary(Staging *staging, const char *name);
/* Text with each staged path turned into its final one. */
const char *staging_final_paths(const Staging *staging, const char *text);
/* The same, and temporary files go by their names alone. */
const char *staging_plain_paths(const Staging *staging, const char *text);

/* Refuses outputs that would destroy something. */
bool staging_check(Staging *staging);
bool staging_begin(Staging *staging);
/* Does nothing, and fails, after an interrupt. */
bool staging_commit(Staging *staging);
/* Removes whatever was not committed. */
void staging_end(Staging *staging);

#endif
