#include "driver/plan/resource_text.h"

#include "compiler/bridge/resources.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <ctype.h>
#include <fnmatch.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_WESTERN = 1252, PAGE_UTF8 = 65001 };

/* The result ends with a NUL; it has no data if the text is not in that encoding. */
static Bytes recode(Arena *arena, Bytes text, const char *from, const char *to) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) return (Bytes){0};
    size_t room = 2 * text.size;
    char *start = arena_allocate(arena, room + 1);
    char *next = start;
    size_t status = iconv(converter, (char **)&text.data, &text.size, &next, &room);
    iconv_close(converter);
    return status == (size_t)-1 ? (Bytes){0} : (Bytes){start, (size_t)(next - start)};
}

static bool is_ascii(Bytes text) {
    for (size_t i = 0; i < text.size; i++)
        if (!isascii(text.data[i])) return false;
    return true;
}

/* What follows "#pragma code_page(" on a line, or NULL. */
static const char *code_page_argument(const char *line) {
    static const char *const words[] = {"#", "pragma", "code_page", "("};
    for (size_t i = 0; line && i < COUNT_OF(words); i++)
        line = text_after(line + strspn(line, " \t"), words[i]);
    return line;
}

static const char *next_line(const char *line) {
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

Bytes resource_text_decode(Arena *arena, const char *path, Bytes contents) {
    Bytes text = bytes_without_mark(contents);
    if (text.size == contents.size) text = bridge_decode_utf16(arena, contents);
    if (!text.data) return contents;
    if (is_ascii(text)) return text;
    /* Visual Studio leaves a code page in a Unicode file, where it means nothing. */
    char *copy = text_slice(arena, text.data, text.size);
    for (const char *line = copy; *line; line = next_line(line))
        if (code_page_argument(line)) memset(copy + (line - copy), ' ', strcspn(line, "\r\n"));
    bool is_header = text_equal(text_lower(arena, path_extension(path)), ".h");
    return text_bytes(
        is_header ? copy
                  : text_format(arena, "#pragma code_page(%d)\n#line 1\n%s", PAGE_UTF8, copy));
}

typedef struct {
    Arena *arena;
    FILE *output;
    Strings search;
    const char *source;
    unsigned code_page;
    const char *final_output;
} Writer;

/* GNU windres would widen each byte of L"..." by itself, whatever the code page. */
static void write_wide(const Writer *writer, Bytes units) {
    const unsigned char *bytes = (const unsigned char *)units.data;
    for (size_t i = 0; i + 1 < units.size; i += 2) {
        unsigned unit = bytes[i] | (unsigned)bytes[i + 1] << 8;
        fprintf(writer->output, isascii((int)unit) ? "%c" : "\\x%04x", unit);
    }
}

/* In `NAME TYPE "res\\app.ico"`, the path with slashes if there is such a file; else NULL. */
static const char *named_file(const Writer *writer, const char *line, Bytes string,
                              const char **found) {
    Arena *arena = writer->arena;
    if (line + strcspn(line, ",\"") + 1 != string.data) return NULL;
    Strings before =
        strings_split(arena, text_slice(arena, line, (size_t)(string.data - 1 - line)), " \t");
    const char *path = strings_join(
        arena, strings_split(arena, text_slice(arena, string.data, string.size), "\\"), "/");
    FOR_EACH (folder, writer->search) {
        *found = *path == '/' ? path : path_join(arena, *folder, path);
        if (before.count >= 2 && file_is_regular(*found)) return path;
    }
    return NULL;
}

/* Whether a byte beyond ASCII is written as an escape with no other beside it, like \251. That is
 * never UTF-8. */
static bool has_lone_escape(Arena *arena, Bytes string) {
    enum { ESCAPE_LENGTH = 4 };
    const char *text =
        text_replace(arena, text_slice(arena, string.data, string.size), "\\\\", "/");
    size_t run = 0;
    for (;; text += run ? ESCAPE_LENGTH : 1) {
        bool is_high = *text == '\\' && (fnmatch("[23][0-7][0-7]*", text + 1, 0) == 0 ||
                                         fnmatch("x[89a-f][0-9a-f]*", text + 1, FNM_CASEFOLD) == 0);
        if (!is_high && (run == 1 || !*text)) return run == 1;
        run = is_high ? run + 1 : 0;
    }
}

/* `string` is what stands between two quotes. */
static bool write_string(const Writer *writer, const char *line, Bytes string, bool is_wide) {
    const char *found = NULL;
    const char *path = named_file(writer, line, string, &found);
    if (path && writer->final_output && file_is_same(found, writer->final_output))
        return FAIL("the output would replace %s, which %s names", found, writer->source);
    if (!memchr(string.data, '\\', string.size)) path = NULL;
    if (path) string = text_bytes(path);
    if (!is_wide && writer->code_page == PAGE_UTF8 && has_lone_escape(writer->arena, string)) {
        report_warning(
            "%s is UTF-8, but an escape in \"%.*s\" is not; as text, the string ends there",
            writer->source, (int)string.size, string.data);
        report_help("write the character itself, or put L before the string");
    }
    if (!is_ascii(string)) {
        const char *encoding = writer->code_page == PAGE_UTF8
                                   ? "UTF-8"
                                   : text_format(writer->arena, "CP%u", writer->code_page);
        Bytes units = recode(writer->arena, string, encoding, "UTF-16LE");
        if (!units.data) {
            report_error("%s has a string that is not in code page %u: \"%.*s\"", writer->source,
                         writer->code_page, (int)string.size, string.data);
            return FAIL_HELP("save it as UTF-8, or name its code page with #pragma code_page(N)");
        }
        if (is_wide) write_wide(writer, units);
        if (is_wide) return true;
    }
    fwrite(string.data, 1, string.size, writer->output);
    return true;
}

/* A doubled quote inside a string reads here as the end of one and the start of the next. */
static bool write_line(const Writer *writer, const char *line) {
    const char *rest = line;
    bool is_wide = false;
    for (const char *quote; (quote = strchr(rest, '"'));) {
        const char *end = quote + 1;
        while (*end && *end != '"') end += *end == '\\' && end[1] ? 2 : 1;
        if (!*end) break;
        is_wide = quote == rest ? is_wide : quote[-1] == 'L';
        fprintf(writer->output, "%.*s", (int)(quote + 1 - rest), rest);
        if (!write_string(writer, line, (Bytes){quote + 1, (size_t)(end - quote - 1)}, is_wide))
            return false;
        fputc('"', writer->output);
        rest = end + 1;
    }
    fputs(rest, writer->output);
    return true;
}

static bool write_lines(Writer *writer, const char *text) {
    unsigned first_page = writer->code_page;
    fprintf(writer->output, "#pragma code_page(%u)\n", first_page);
    for (const char *start = text; *start; start = next_line(start)) {
        const char *line = text_slice(writer->arena, start, (size_t)(next_line(start) - start));
        const char *argument = code_page_argument(line);
        if (argument) {
            unsigned page = (unsigned)strtoul(argument, NULL, 0);
            writer->code_page = page ? page : first_page;
            fprintf(writer->output, "#pragma code_page(%u)\n", writer->code_page);
        } else if (*line == '#') {
            fputs(line, writer->output);
        } else if (!write_line(writer, line)) {
            return false;
        }
    }
    return true;
}

/* Windows's default, unless the script has other characters than ASCII's and they are UTF-8. Lines
 * that start with # do not count: they have the names of files. */
static unsigned default_code_page(Arena *arena, const char *text) {
    for (const char *start = text; *start; start = next_line(start)) {
        Bytes line = {start, (size_t)(next_line(start) - start)};
        if (*start != '#' && !is_ascii(line))
            return recode(arena, line, "UTF-8", "UTF-16LE").data ? PAGE_UTF8 : PAGE_WESTERN;
    }
    return PAGE_WESTERN;
}

bool resource_text_write(Arena *arena, const char *source, Bytes text, unsigned code_page,
                         Strings search, const char *path, const char *final_output) {
    Writer writer = {arena,
                     fopen(path, "we"),
                     search,
                     source,
                     code_page ? code_page : default_code_page(arena, text.data),
                     final_output};
    if (!writer.output) return FAIL_SYSTEM("cannot write %s", path);
    bool succeeded = write_lines(&writer, text.data);
    bool is_written = !ferror(writer.output);
    is_written &= fclose(writer.output) == 0;
    return succeeded && (is_written || FAIL_SYSTEM("cannot write %s", path));
}
