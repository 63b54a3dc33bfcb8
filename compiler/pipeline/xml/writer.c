#include "compiler/pipeline/xml/writer.h"

#include <unistr.h>

enum { MILESTONE_STEP = 32, DEEPEST_INDENT = 40 };

/* Lines and columns count as they do in errors. */
static Place walk(const SourceFile *file, Place place, size_t from, size_t to) {
    const char *text = file->text.data;
    size_t mark_size = file->text.size - bytes_without_mark(file->text).size;
    for (size_t i = from < mark_size ? mark_size : from; i < to; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            place = (Place){place.line + 1, 1};
        else place.column += ((unsigned char)text[i] & 0xC0) != 0x80;
    }
    return place;
}

static Place *find_milestones(Arena *arena, const SourceFile *file) {
    size_t count = (file->text.size / MILESTONE_STEP) + 1;
    Place *places = arena_allocate(arena, count * sizeof *places);
    places[0] = (Place){1, 1};
    for (size_t i = 1; i < count; i++)
        places[i] = walk(file, places[i - 1], (i - 1) * MILESTONE_STEP, i * MILESTONE_STEP);
    return places;
}

static Place place_of(const XmlWriter *writer, Position position) {
    size_t offset = position - writer->file->base;
    size_t index = offset / MILESTONE_STEP;
    return walk(writer->file, writer->milestones[index], index * MILESTONE_STEP, offset);
}

/* XML has no way at all to write the others, not even as a reference. */
static bool is_allowed(ucs4_t code) {
    if (code < ' ') return code == '\t' || code == '\n' || code == '\r';
    return code != 0xFFFE && code != 0xFFFF;
}

/* Bytes that are not UTF-8, which a path may have, are read as U+FFFD. */
static void write_escaped(FILE *output, Bytes text, bool is_attribute) {
    for (size_t i = 0; i < text.size;) {
        ucs4_t code;
        i += (size_t)u8_mbtouc(&code, (const uint8_t *)text.data + i, text.size - i);
        if (!is_allowed(code) && is_attribute) fputs("&#xFFFD;", output);
        else if (!is_allowed(code)) fprintf(output, "<unprintable code=\"%u\"/>", code);
        else if (code == '<') fputs("&lt;", output);
        else if (code == '>') fputs("&gt;", output);
        else if (code == '&') fputs("&amp;", output);
        else if (code == '\r' || (is_attribute && (code < ' ' || code == '"')))
            fprintf(output, "&#%u;", code);
        else {
            uint8_t bytes[4];
            fwrite(bytes, 1, (size_t)u8_uctomb(bytes, code, sizeof bytes), output);
        }
    }
}

static void start_line(XmlWriter *writer) {
    size_t depth = writer->depth < DEEPEST_INDENT ? writer->depth : DEEPEST_INDENT;
    fprintf(writer->output, "%s\n%*s", writer->is_in_tag ? ">" : "", (int)(2 * depth), "");
    writer->is_in_tag = false;
}

static void start_element(XmlWriter *writer, const char *element, Span span) {
    Place start = place_of(writer, span.start);
    Place end = place_of(writer, span.end);
    start_line(writer);
    fprintf(writer->output, "<%s line=\"%u\" column=\"%u\" end-line=\"%u\" end-column=\"%u\"",
            element, start.line, start.column, end.line, end.column);
    writer->is_in_tag = true;
    writer->depth++;
}

static void end_element(XmlWriter *writer, const char *element) {
    writer->depth--;
    if (!writer->is_in_tag && !writer->has_text) start_line(writer);
    if (writer->is_in_tag) fputs("/>", writer->output);
    else fprintf(writer->output, "</%s>", element);
    writer->is_in_tag = writer->has_text = false;
}

static void write_leaf(XmlWriter *writer, const char *element, Span span) {
    start_element(writer, element, span);
    xml_text(writer, span);
    end_element(writer, element);
}

static void find_comment(XmlWriter *writer) {
    do writer->comment = tokens_next(&writer->stream);
    while (writer->comment.kind != TOKEN_COMMENT && writer->comment.kind != TOKEN_END);
}

static void write_comments_before(XmlWriter *writer, Position position) {
    while (writer->comment.kind == TOKEN_COMMENT && writer->comment.span.start < position) {
        write_leaf(writer, "comment", writer->comment.span);
        find_comment(writer);
    }
}

void xml_open(XmlWriter *writer, Arena *arena, const SourceFile *file, TokenScanner *scan,
              const char *language, FILE *output) {
    Token preamble;
    *writer = (XmlWriter){.file = file,
                          .output = output,
                          .milestones = find_milestones(arena, file),
                          .stream = tokens_open(file, scan, &preamble),
                          .depth = 1,
                          .is_in_tag = true};
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<file", output);
    xml_attribute(writer, "path", file->path);
    xml_attribute(writer, "language", language);
    preamble.span.start += (Position)(file->text.size - bytes_without_mark(file->text).size);
    if (preamble.span.start < preamble.span.end) write_leaf(writer, "interpreter", preamble.span);
    find_comment(writer);
}

void xml_close(XmlWriter *writer) {
    write_comments_before(writer, UINT32_MAX);
    end_element(writer, "file");
    fputc('\n', writer->output);
}

void xml_start(XmlWriter *writer, const char *element, Span span) {
    write_comments_before(writer, span.start);
    start_element(writer, element, span);
}

void xml_attribute(XmlWriter *writer, const char *name, const char *value) {
    fprintf(writer->output, " %s=\"", name);
    write_escaped(writer->output, text_bytes(value), true);
    fputc('"', writer->output);
}

void xml_text(XmlWriter *writer, Span span) {
    const char *start = writer->file->text.data + (span.start - writer->file->base);
    fputc('>', writer->output);
    write_escaped(writer->output, (Bytes){start, span.end - span.start}, false);
    writer->is_in_tag = false;
    writer->has_text = true;
}

void xml_end(XmlWriter *writer, const char *element, Span span) {
    write_comments_before(writer, span.end);
    end_element(writer, element);
}
