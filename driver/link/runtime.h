/* What a link needs of langc's own runtime. The objects' symbols tell, so it is the same for
 * sources and for the results of -c. This reads them, and belongs in the job. */
#ifndef LANGC_DRIVER_LINK_RUNTIME_H
#define LANGC_DRIVER_LINK_RUNTIME_H

#include "driver/link/link_line.h"

/* For Lang and Tisp, adds to `words` a `main` if there is none, and the mathematics library, and
 * refuses a freestanding program whose start-up code nothing would run. For C, adds conversions of
 * _Float16. */
bool link_add_runtime(Arena *arena, const LinkLine *line, Strings *words);

#endif
