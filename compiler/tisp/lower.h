/* From checked forms to MIR.
 *
 * A number is a float(64). A string points to its bytes. A vector points to its length, a number,
 * and its elements follow that; it never changes.  */
#ifndef LANGC_COMPILER_TISP_LOWER_H
#define LANGC_COMPILER_TISP_LOWER_H

#include "compiler/mir/front_end.h"
#include "compiler/tisp/kinds.h"

void lower_script(MirModule *module, Arena *arena, const SourceFile *file, const Script *script,
                  const FrontEndSettings *settings);

#endif
