/* The JSON documents that langc stores and prints. */
#ifndef LANGC_SYSROOTS_STORE_DOCUMENT_H
#define LANGC_SYSROOTS_STORE_DOCUMENT_H

#include "support/vector.h"

#include <jansson.h>

/* The document as indented text with a final newline. Takes over the reference. */
const char *document_text(Arena *arena, json_t *document);
json_t *strings_to_json(Strings strings);
/* Parses an object whose "format" is at most `newest_format`. NULL after reporting. */
json_t *document_parse(Bytes text, const char *name, int newest_format);

#endif
