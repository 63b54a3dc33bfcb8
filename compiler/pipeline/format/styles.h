/* The style of each language: where spaces, breaks and groups go among its tokens. The tree must be
 * that of the document's file, with no errors. */
#ifndef LANGC_COMPILER_PIPELINE_FORMAT_STYLES_H
#define LANGC_COMPILER_PIPELINE_FORMAT_STYLES_H

#include "compiler/lang/syntax/tree.h"
#include "compiler/pipeline/format/document.h"
#include "compiler/tisp/reader.h"

void style_lang(Document *document, const Node *items);
void style_tisp(Document *document, Form *forms);

#endif
