/* What a compile-time unit did, as bytes. Globals and named types go by their numbers in its
 * closure. */
#ifndef LANGC_COMPILER_LANG_UNITS_RECORD_H
#define LANGC_COMPILER_LANG_UNITS_RECORD_H

#include "compiler/lang/lower/lowering.h"
#include "compiler/mir/closure.h"

typedef struct {
    Lowering *lower;
    const Closure *closure;
    Arena *arena;
    VECTOR(char) bytes;
    bool is_spoilt; /* it did something that cannot be written down */
} Record;

void record_definition(Record *record, const Name *name, Value value);
void record_mainline(Record *record);
void record_file(Record *record, const char *name, const char *digest);

/* Does it all again; or nothing, if a file that it read has changed. */
bool record_replay(const Record *record, Bytes bytes, Span unit);

#endif
