/* Writes XML about a source file, with its comments among the elements. The result is well-formed
 * whatever the file holds. */
#ifndef LANGC_COMPILER_PIPELINE_XML_WRITER_H
#define LANGC_COMPILER_PIPELINE_XML_WRITER_H

#include "compiler/context/token.h"

typedef struct {
    unsigned line, column;
} Place;

typedef struct {
    const SourceFile *file;
    FILE *output;
    Place *milestones; /* at even steps through the file, so that a long line is no slower */
    TokenStream stream;
    Token comment; /* the next that is not written yet */
    size_t depth;
    bool is_in_tag, has_text;
} XmlWriter;

/* These start and end the root element, `file`. */
void xml_open(XmlWriter *writer, Arena *arena, const SourceFile *file, TokenScanner *scan,
              const char *language, FILE *output);
void xml_close(XmlWriter *writer);

/* Starts an element, after the comments that come before `span`. */
void xml_start(XmlWriter *writer, const char *element, Span span);
void xml_attribute(XmlWriter *writer, const char *name, const char *value);
/* The source's text, as all of the element's content. */
void xml_text(XmlWriter *writer, Span span);
/* Ends it, after the comments that come before the end of `span`. */
void xml_end(XmlWriter *writer, const char *element, Span span);

#endif
