/* Names in generated objects that the link and the JIT go by. */
#ifndef LANGC_COMPILER_CODEGEN_SYMBOLS_H
#define LANGC_COMPILER_CODEGEN_SYMBOLS_H

#include "compiler/mir/mir.h"

/* Every object of Lang or Tisp defines it. */
#define SYMBOL_LANG_OBJECT MIR_RUN_UNITS
/* One that has start-up code defines a name that starts with this. */
#define SYMBOL_UNITS_PREFIX "langc.units."
/* And one that calls v_run_units defines this. */
#define SYMBOL_RUNS_UNITS "langc.runs_units"

/* In an object for the JIT: functions that stand for its constructors and destructors. */
#define SYMBOL_CONSTRUCT "langc.construct"
#define SYMBOL_DESTRUCT "langc.destruct"
/* Or else this, if it must be linked after all. */
#define SYMBOL_NEEDS_LINK "langc.needs_link"

#define SECTION_UNITS "langc_units"

#endif
