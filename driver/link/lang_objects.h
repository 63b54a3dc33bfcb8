/* What a link needs when some of its objects came from Lang or Tisp. The objects' symbols tell, so
 * it is the same for sources and for the results of -c. This reads them, and belongs in the job. */
#ifndef LANGC_DRIVER_LINK_LANG_OBJECTS_H
#define LANGC_DRIVER_LINK_LANG_OBJECTS_H

#include "driver/link/link_line.h"

/* Adds to `words` a `main` if there is none, and the mathematics library. Refuses a freestanding
 * program whose start-up code nothing would run. */
bool lang_objects_complete_link(Arena *arena, const LinkLine *line, Strings *words);

#endif
