/* Tisp's front end: reader.c makes forms, kinds.c works out what each gives, and lower.c makes MIR.
 */
#ifndef LANGC_COMPILER_TISP_TISP_H
#define LANGC_COMPILER_TISP_TISP_H

#include "compiler/mir/front_end.h"

extern const FrontEnd front_end_tisp;

#endif
