/* What stands at the top of a file, and when its code runs: now, or when the program starts. */
#ifndef LANGC_COMPILER_LANG_UNITS_UNIT_H
#define LANGC_COMPILER_LANG_UNITS_UNIT_H

#include "compiler/lang/lower/lowering.h"

void lower_item(Lowering *lower, const Node *item);
/* Binds a name for a compile-time unit, where that stands. */
void define_for_unit(Lowering *lower, Name *name, Value value, Span unit);
/* Once all is read: reports code of the program that turned out to need the compiler. */
void check_program(Lowering *lower);

#endif
