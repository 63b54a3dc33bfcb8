/* Carrying what a compile-time unit has computed into the program. Values are read by their type,
 * so the target's byte order and layout may be other than the host's. */
#ifndef LANGC_COMPILER_LANG_UNITS_HOST_VALUE_H
#define LANGC_COMPILER_LANG_UNITS_HOST_VALUE_H

#include "compiler/lang/lower/lowering.h"

/* Ends the unit if there is an address in it that means nothing to the program. */
const Constant *host_value_read(Lowering *lower, const Type *type, const void *memory);
/* The function or variable that compile-time units find at an address, or NULL. */
MirGlobal *host_global_at(const MirModule *module, const void *address);

#endif
