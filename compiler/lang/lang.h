/* Lang's front end: syntax/ reads it, lower/ makes MIR of it, and units/ handles files, their units
 * and the compiler API. */
#ifndef LANGC_COMPILER_LANG_LANG_H
#define LANGC_COMPILER_LANG_LANG_H

#include "compiler/mir/front_end.h"

/* They differ in what a file starts in. */
extern const FrontEnd front_end_mainline, front_end_starter;

#endif
