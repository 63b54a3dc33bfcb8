#include "compiler/preamble/scan.h"

#include "support/vector.h"

#include <string.h>

#define NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

static const char c_headers[] =
    "assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h math.h setjmp.h signal.h "
    "stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h wchar.h wctype.h "
    "fcntl.h unistd.h pthread.h sys/stat.h sys/types.h conio.h io.h process.h tchar.h";
static const char large_headers[] =
    "windows.h windowsx.h winsock2.h ws2tcpip.h commctrl.h shellapi.h shlobj.h shlwapi.h "
    "bits/stdc++.h";

typedef enum { LINE_OTHER, LINE_SMALL, LINE_LARGE } LineKind;

bool macro_configures_system(const char *definition) {
    static const char *const prefixes[] = {"_",      "NDEBUG",  "NO", "NTDDI_",
                                           "STRICT", "UNICODE", "WIN"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_starts_with(definition, prefixes[i])) return true;
    return false;
}

static const char *after_blanks(const char *text) {
    return text + strspn(text, " \t");
}

/* Not past a comment that clang might warn of, or that a backslash or a trigraph might extend. */
static const char *after_comment(const char *text) {
    if (text[0] != '/' || (text[1] != '/' && text[1] != '*')) return text;
    const char *end = text[1] == '/' ? text + strcspn(text, "\r\n") : strstr(text + 2, "*/");
    if (!end) return text;
    size_t size = (size_t)(end - text);
    if (memchr(text, '\\', size) || memmem(text, size, "??", 2) || memmem(text + 1, size, "/*", 2))
        return text;
    return text[1] == '/' ? end : end + 2;
}

/* The start of the next line, or NULL if there is more than a comment left on this one. */
static const char *after_line(const char *text) {
    text = after_blanks(after_comment(after_blanks(text)));
    text += *text == '\r';
    return *text == '\n' ? text + 1 : NULL;
}

static LineKind kind_of_header(Arena *arena, const char *name, bool is_cxx) {
    name = text_lower(arena, name);
    if (text_is_one_of(name, large_headers)) return LINE_LARGE;
    if (text_is_one_of(name, c_headers)) return LINE_SMALL;
    if (!is_cxx || strpbrk(name, "./")) return LINE_OTHER;
    return *name == 'c' && text_is_one_of(text_format(arena, "%s.h", name + 1), c_headers)
               ? LINE_SMALL
               : LINE_LARGE;
}

/* `text` follows a `#`. Sets `end` to where the directive stops. */
static LineKind read_directive(Arena *arena, const char *text, bool is_cxx, const char **end) {
    text = after_blanks(text);
    const char *macro = text_after(text, "define ");
    if (macro && macro_configures_system(after_blanks(macro))) {
        *end = macro + strspn(macro, NAME_LETTERS " \t");
        return LINE_SMALL;
    }
    const char *header = text_after(text, "include");
    header = header ? text_after(after_blanks(header), "<") : NULL;
    size_t length = header ? strspn(header, NAME_LETTERS "./+") : 0;
    if (!length || header[length] != '>') return LINE_OTHER;
    *end = header + length + 1;
    return kind_of_header(arena, text_slice(arena, header, length), is_cxx);
}

Preamble preamble_scan(Arena *arena, const char *source, bool is_cxx) {
    Strings lines = {0};
    size_t kept = 0;
    size_t size = 0;
    bool has_large = false;
    for (const char *line = bytes_without_mark(text_bytes(source)).data; line;) {
        const char *start = after_blanks(line);
        const char *end = start;
        LineKind kind = *start == '#' ? read_directive(arena, start + 1, is_cxx, &end) : LINE_OTHER;
        line = after_line(kind ? end : start);
        if (!line || !kind) continue;
        strings_add(arena, &lines, text_format(arena, "%.*s\n", (int)(end - start), start));
        /* A macro after the last header is the program's own. */
        if (end[-1] != '>') continue;
        kept = lines.count;
        size = (size_t)(line - source);
        has_large |= kind == LINE_LARGE;
    }
    lines.count = kept;
    return (Preamble){has_large ? strings_join(arena, lines, "") : NULL, size};
}
