/* What other functions write. Only calls that name their function are followed. */
#ifndef LANGC_COMPILER_ANALYSIS_SUMMARIES_H
#define LANGC_COMPILER_ANALYSIS_SUMMARIES_H

#include "compiler/analysis/passes.h"

/* Where `function`, or one that it uses, writes a global that the place may be in. Empty if
 * nowhere. */
Span global_write_in(Analysis *analysis, const MirGlobal *function, const Place *place);
/* Whether any function does. */
bool has_global_writers(Analysis *analysis, const Place *place);
/* Whether it may write what a reference parameter leads to. True if that is not known. */
bool may_write_parameter(Analysis *analysis, const MirGlobal *function, uint32_t index);

#endif
