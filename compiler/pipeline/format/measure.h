/* The widths of a document's groups and of their parts, found in one pass, so that the layout never
 * has to look ahead. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_MEASURE_H
#define LANGC_COMPILER_PIPELINE_FORMAT_MEASURE_H

#include "compiler/pipeline/format/document.h"

/* Sets each piece's `width` and `widest`. What holds a line end is wider than any line. */
void document_measure(Document *document);
/* The columns that the last line of the text takes. */
size_t last_line_width(Bytes text, bool *has_line_end);

#endif
