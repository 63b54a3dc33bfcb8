/* What lasts for a whole compile: the source files, and the positions in them. */
#ifndef LANGC_COMPILER_CONTEXT_CONTEXT_H
#define LANGC_COMPILER_CONTEXT_CONTEXT_H

#include "support/text.h"
#include "support/vector.h"

#include <stdint.h>

/* A byte in any source file. Each file has its own range, and 0 is nowhere. */
typedef uint32_t Position;

typedef struct {
    Position start, end;
} Span;

typedef struct {
    const char *path;
    const char *real_path; /* absolute, with no link, if it is a file at all */
    Bytes text;            /* as saved, followed by a NUL */
    Position base;
    uint32_t index;               /* among the files of the context */
    VECTOR(uint32_t) line_starts; /* filled when first needed */
} SourceFile;

typedef struct {
    const SourceFile *file;
    unsigned line;   /* from 1 */
    Bytes line_text; /* without its end */
    size_t offset;   /* of the position, in bytes from the start of `line_text` */
} Location;

/* How some code came to be: as an instance of a generic, or from an extension. */
typedef struct Expansion Expansion;
struct Expansion {
    const char *name;
    Span use;
    bool is_instance;
    unsigned depth;
    const Expansion *outer;
};

enum { ERROR_LIMIT = 20 };

typedef struct {
    Arena *arena;
    VECTOR(SourceFile *) files;
    Strings dependencies;       /* the paths of all that has been read */
    const Expansion *expansion; /* which each error ends with */

    /* The compile-time unit that is running, and its last call of the compiler API. */
    Span running_unit, running_call;

    int json_descriptor; /* if not 0, diagnostics go there instead, as an object a line */
    bool hides_warnings, warnings_are_errors;
    unsigned error_count; /* with those that were not shown */
    VECTOR(Position) reported;
    unsigned shown_errors;
    bool is_muted; /* the last error or warning was not shown, so neither are its notes */
} Context;

/* Takes text that is followed by a NUL and outlives the context. Reports text that is too long or
 * not UTF-8, and returns NULL. */
const SourceFile *context_add_file(Context *context, const char *path, Bytes text);
/* "-" is standard input. NULL after reporting. */
const SourceFile *context_read_file(Context *context, const char *path);

const SourceFile *context_file_at(const Context *context, Position position);
Bytes context_text(const Context *context, Span span);
Location context_locate(const Context *context, Position position);
/* In characters, from 1. Takes time in the length of the line. */
unsigned location_column(Location location);

#endif
