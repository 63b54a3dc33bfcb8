/* Remedies for the usual reasons that a link fails. */
#ifndef LANGC_DRIVER_LINK_ADVICE_H
#define LANGC_DRIVER_LINK_ADVICE_H

#include "driver/link/link_line.h"

void link_advise(Arena *arena, const LinkLine *line, const char *errors);

#endif
