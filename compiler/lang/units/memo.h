/* Not running an import's compile-time unit again.
 *
 * A unit that stays inside the compiler does what its MIR says and nothing else, so a hash of that
 * is the key, and a record of what it defined is the result. One that uses variables also depends
 * on the units before it that did; if a unit that really runs needs those variables, the skipped
 * ones run first. */
#ifndef LANGC_COMPILER_LANG_UNITS_MEMO_H
#define LANGC_COMPILER_LANG_UNITS_MEMO_H

#include "compiler/lang/lower/lowering.h"

/* Runs the unit, or replays it. False after reporting. */
bool memo_run(Lowering *lower, MirGlobal *unit);
/* Before a function runs outside any unit. False after reporting. */
bool memo_prepare(Lowering *lower, const MirGlobal *function);

/* From the compiler API. Each returns false if the call is a skipped unit's, which has had its
 * effect. */
bool memo_note_definition(Lowering *lower, const Name *name, Value value);
bool memo_note_mainline(Lowering *lower);
void memo_note_file(Lowering *lower, const char *name, const char *digest);

#endif
