/* Flags that this link cannot honour. Dropping one would give a program other than the one asked
 * for. */
#ifndef LANGC_DRIVER_LINK_REFUSALS_H
#define LANGC_DRIVER_LINK_REFUSALS_H

#include "driver/link/link_line.h"

bool link_accepts_flags(const LinkLine *line);

#endif
