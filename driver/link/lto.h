/* With -flto the linker generates the code, so it needs what the compiler was told. */
#ifndef LANGC_DRIVER_LINK_LTO_H
#define LANGC_DRIVER_LINK_LTO_H

#include "driver/link/link_line.h"

void link_add_code_generation(LinkLine *line, const char *output);

#endif
