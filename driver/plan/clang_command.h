/* The command line for clang's driver: the user's flags in order, with langc's target and headers.
 */
#ifndef LANGC_DRIVER_PLAN_CLANG_COMMAND_H
#define LANGC_DRIVER_PLAN_CLANG_COMMAND_H

#include "driver/plan/plan.h"

/* For `count` of the sources, from `first` on. It never links. With none it compiles nothing, but
 * clang still works out the flags. */
Strings clang_command_for(const Plan *plan, size_t first, size_t count);

/* One that compiles a C file of langc's own for the link. */
Strings clang_command_for_runtime(const Plan *plan, const char *source, const char *object);

#endif
