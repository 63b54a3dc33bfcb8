/* The runtime libraries that instrumented code calls: those of sanitizers, coverage and profiles.
 */
#ifndef LANGC_DRIVER_LINK_INSTRUMENTATION_H
#define LANGC_DRIVER_LINK_INSTRUMENTATION_H

#include "driver/link/link_line.h"

/* Sets the line's `runtimes` from the flags. Fails if one is needed that this link cannot have. */
bool instrumentation_choose(LinkLine *line);
/* Goes ahead of the user's inputs, so that a sanitizer's `malloc` and its kin win. */
void instrumentation_add_sanitizers(LinkLine *line);
/* Goes after them: the profile's runtime, and the system libraries that the sanitizers use. */
void instrumentation_add_libraries(LinkLine *line);

#endif
