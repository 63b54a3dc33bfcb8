/* The parts of libc that do not work in a static program, found from what the linker took. */
#ifndef LANGC_DRIVER_LINK_STATIC_LIBC_H
#define LANGC_DRIVER_LINK_STATIC_LIBC_H

#include "driver/link/link_line.h"

bool static_libc_needs_check(const LinkLine *line);
/* After the link. False if the program could not work and the user did not ask for it to be static.
 */
bool static_libc_check(Arena *arena, const LinkLine *line);

#endif
