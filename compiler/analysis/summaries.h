/* What other functions do with globals and with their parameters. Only calls that name their
 * function are followed. */
#ifndef LANGC_COMPILER_ANALYSIS_SUMMARIES_H
#define LANGC_COMPILER_ANALYSIS_SUMMARIES_H

#include "compiler/analysis/passes.h"

typedef enum { ACCESS_WRITE, ACCESS_BORROW, ACCESS_COUNT } Access;

/* Where `function`, or one that it uses, does that to a global that the place may be in. Empty if
 * nowhere. */
Span global_access_in(Analysis *analysis, const MirGlobal *function, const Place *place,
                      Access access);
/* Whether any function that is used writes it. */
bool has_global_writers(Analysis *analysis, const Place *place);
/* The places in globals that the reference which it returns may be in. */
PlaceList returned_globals(Analysis *analysis, const MirGlobal *function);
/* Whether it may write what a reference parameter leads to. True if that is not known. */
bool may_write_parameter(Analysis *analysis, const MirGlobal *function, uint32_t index);

#endif
