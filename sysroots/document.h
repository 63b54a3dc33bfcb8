/* The JSON documents that langc stores and prints. */
#ifndef LANGC_SYSROOTS_DOCUMENT_H
#define LANGC_SYSROOTS_DOCUMENT_H

#include "sysroots/package.h"

#include <jansson.h>

/* The document as indented text with a final newline. Takes over the reference. */
const char *document_text(Arena *arena, json_t *document);
/* Reads an object whose "format" is at most `newest_format`. NULL after reporting. */
json_t *document_read(Arena *arena, const char *path, int newest_format);

json_t *packages_to_json(Packages packages);
bool packages_from_json(Arena *arena, json_t *list, Packages *packages);

#endif
