/* The checks that need the flow of a function. They read only MIR, so they hold for every front
 * end, for each instance of a generic, and for whatever an extension writes. */
#ifndef LANGC_COMPILER_ANALYSIS_ANALYSIS_H
#define LANGC_COMPILER_ANALYSIS_ANALYSIS_H

#include "compiler/mir/mir.h"

typedef struct Analysis Analysis;

Analysis *analysis_open(MirModule *module);
/* Checks a function that has not been checked, and marks it broken if it has an error. */
void analyse_function(Analysis *analysis, MirGlobal *function);
void analyse_module(Analysis *analysis);

#endif
