#include "compiler/context/context.h"

#include "compiler/context/diagnostics.h"
#include "support/file.h"
#include "support/report.h"

#include <string.h>
#include <unistr.h>

enum { SOURCE_LIMIT = 1 << 28 };

static bool has_room(Context *context, const char *path, size_t size, Position *base) {
    const SourceFile *last =
        context->files.count ? context->files.items[context->files.count - 1] : NULL;
    *base = last ? last->base + (Position)last->text.size + 1 : 1;
    if (*base + size <= SOURCE_LIMIT) return true;
    context->error_count++;
    report_error("with %s, this file and its imports pass the limit of %d MiB of source", path,
                 SOURCE_LIMIT >> 20);
    return FAIL_HELP("split the program into files that are compiled apart");
}

static bool check_encoding(Context *context, const SourceFile *file) {
    const char *text = file->text.data;
    const char *bad = memchr(text, '\0', file->text.size);
    if (!bad) bad = (const char *)u8_check((const uint8_t *)text, file->text.size);
    if (!bad) return true;
    Position position = file->base + (Position)(bad - text);
    bool is_wide = text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF");
    error_at(context, (Span){position, position}, "%s",
             is_wide ? "this file is in UTF-16"
             : *bad  ? "this byte is not UTF-8"
                     : "this file has a NUL byte, so it is UTF-16 or is not text");
    help(context, "save it as UTF-8");
    return false;
}

const SourceFile *context_add_file(Context *context, const char *path, Bytes text) {
    SourceFile *file = ARENA_NEW(context->arena, SourceFile);
    *file = (SourceFile){.path = path, .text = text, .index = (uint32_t)context->files.count};
    file->real_path = file_real_path(context->arena, path);
    if (!file->real_path) file->real_path = path;
    if (!has_room(context, path, text.size, &file->base)) return NULL;
    VECTOR_PUSH(context->arena, &context->files, file);
    return check_encoding(context, file) ? file : NULL;
}

const SourceFile *context_read_file(Context *context, const char *path) {
    if (!has_room(context, path, file_size(path), &(Position){0})) return NULL;
    Bytes text;
    bool is_standard_input = text_equal(path, "-");
    if (!is_standard_input) strings_add(context->arena, &context->dependencies, path);
    if (file_read(context->arena, path, &text))
        return context_add_file(context, is_standard_input ? "<stdin>" : path, text);
    report_system_error("cannot read %s", path);
    context->error_count++;
    return NULL;
}

static SourceFile *file_at(const Context *context, Position position) {
    size_t low = 0;
    for (size_t high = context->files.count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (context->files.items[middle]->base <= position) low = middle;
        else high = middle;
    }
    return context->files.items[low];
}

const SourceFile *context_file_at(const Context *context, Position position) {
    return file_at(context, position);
}

Bytes context_text(const Context *context, Span span) {
    const SourceFile *file = file_at(context, span.start);
    return (Bytes){file->text.data + (span.start - file->base), span.end - span.start};
}

static void find_lines(Arena *arena, SourceFile *file) {
    const char *text = file->text.data;
    const char *line = bytes_without_mark(file->text).data;
    for (;;) {
        VECTOR_PUSH(arena, &file->line_starts, (uint32_t)(line - text));
        line += strcspn(line, "\r\n");
        if (!*line) return;
        line += line[0] == '\r' && line[1] == '\n' ? 2 : 1;
    }
}

Location context_locate(const Context *context, Position position) {
    SourceFile *file = file_at(context, position);
    if (!file->line_starts.count) find_lines(context->arena, file);
    const uint32_t *starts = file->line_starts.items;
    uint32_t offset = position - file->base;
    size_t line = 0;
    for (size_t high = file->line_starts.count; high - line > 1;) {
        size_t middle = (line + high) / 2;
        if (starts[middle] <= offset) line = middle;
        else high = middle;
    }
    const char *start = file->text.data + starts[line];
    size_t size =
        (line + 1 < file->line_starts.count ? starts[line + 1] : file->text.size) - starts[line];
    while (size && strchr("\r\n", start[size - 1])) size--;
    size_t column = offset < starts[line] ? 0 : offset - starts[line];
    return (Location){file, (unsigned)line + 1, {start, size}, column < size ? column : size};
}

unsigned location_column(Location location) {
    return (unsigned)u8_mbsnlen((const uint8_t *)location.line_text.data, location.offset) + 1;
}
