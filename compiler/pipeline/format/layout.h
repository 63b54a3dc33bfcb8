/* Chooses which of a document's breaks to take, and writes its text. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_LAYOUT_H
#define LANGC_COMPILER_PIPELINE_FORMAT_LAYOUT_H

#include "compiler/pipeline/format/document.h"

/* The text is in `arena`, and is followed by a NUL. Every line end in it is a line feed. */
Bytes document_lay_out(Document *document, Arena *arena);

#endif
