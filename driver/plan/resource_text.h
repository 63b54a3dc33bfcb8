/* The text of resource scripts: what Windows's own compiler takes and clang or GNU windres does
 * not.
 */
#ifndef LANGC_DRIVER_PLAN_RESOURCE_TEXT_H
#define LANGC_DRIVER_PLAN_RESOURCE_TEXT_H

#include "support/vector.h"

/* A script or header as clang is to see it: one with a byte order mark becomes UTF-8 that says so.
 */
Bytes resource_text_decode(Arena *arena, const char *path, Bytes contents);

/* Writes a preprocessed script to `path`, as GNU windres is to see it. `code_page` may be 0.
 * `search` has the folders of the files that it names. Failure is reported. */
bool resource_text_write(Arena *arena, const char *source, Bytes text, unsigned code_page,
                         Strings search, const char *path, const char *final_output);

#endif
