/* What a compile-time unit may use of the host. Its types are the target's, but its memory has the
 * host's layout; what would make the two disagree is refused. Each returns false after reporting.
 */
#ifndef LANGC_COMPILER_JIT_HOST_CALLS_H
#define LANGC_COMPILER_JIT_HOST_CALLS_H

#include "compiler/mir/mir.h"

/* Gives a global that is only declared its host_address. */
bool host_resolve(MirModule *module, MirGlobal *global, const MirGlobal *user,
                  const MirGlobal *unit);
bool host_can_run(MirModule *module, const MirGlobal *global, const MirGlobal *unit);

#endif
