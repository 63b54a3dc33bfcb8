/* The files that one of clang's steps reads and writes. Working from its final command line catches
 * every way that a flag can be spelt, -Wp, and -Xclang included. */
#ifndef LANGC_DRIVER_PLAN_STEP_FILES_H
#define LANGC_DRIVER_PLAN_STEP_FILES_H

#include "compiler/bridge/bridge.h"
#include "driver/plan/plan.h"

/* Protects what it reads, and keeps the host's header folders out of a cross build. */
void step_check_inputs(Plan *plan, Strings step);
/* Sends its outputs to where they wait for success. Returns the new path of the main one, or NULL.
 */
const char *step_redirect_outputs(Plan *plan, const ClangStep *step, const char *source);

#endif
