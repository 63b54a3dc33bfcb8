#include "compiler/context/quoted.h"

#include "compiler/context/diagnostics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

static const char escape_letters[] = "ntr\\\"'abefv0";
static const char escaped_bytes[] = "\n\t\r\\\"'\a\b\033\f\v";

/* `text` is after the backslash. Returns where the escape ends, or NULL if it is none. */
static const char *read_escape(const char *text, char **output) {
    if (text[0] == 'x' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2])) {
        *(*output)++ = (char)strtoul((char[]){text[1], text[2], '\0'}, NULL, 16);
        return text + 3;
    }
    if (text[0] == 'u' && text[1] == '{') {
        size_t digits = strspn(text + 2, "0123456789abcdefABCDEF");
        if (!digits || digits > 6 || text[2 + digits] != '}') return NULL;
        int size = u8_uctomb((uint8_t *)*output, (ucs4_t)strtoul(text + 2, NULL, 16), 4);
        if (size < 0) return NULL;
        *output += size;
        return text + 3 + digits;
    }
    const char *letter = strchr(escape_letters, *text);
    /* C would read \012 as one byte. */
    if (!letter || (text[0] == '0' && isdigit((unsigned char)text[1]))) return NULL;
    *(*output)++ = escaped_bytes[letter - escape_letters];
    return text + 1;
}

Bytes quoted_read(Context *context, Arena *arena, Span token) {
    Bytes text = context_text(context, token);
    char *bytes = arena_allocate(arena, text.size);
    char *output = bytes;
    for (const char *at = text.data + 1, *end = text.data + text.size - 1; at < end;) {
        if (*at == '\r') {
            *output++ = '\n';
            at += at[1] == '\n' ? 2 : 1;
        } else if (*at != '\\') {
            *output++ = *at++;
        } else {
            const char *after = read_escape(++at, &output);
            Position position = token.start + (Position)(at - text.data) - 1;
            if (after) at = after;
            if (after) continue;
            error_at(context, (Span){position, position + 2}, "this is not an escape");
            help(context,
                 "there are \\n \\t \\r \\\\ \\\" \\' \\a \\b \\e \\f \\v \\0, \\xHH for a "
                 "byte and \\u{H...} for a character");
        }
    }
    return (Bytes){bytes, (size_t)(output - bytes)};
}

void quoted_print(Bytes bytes, FILE *output) {
    enum { COMMON_ESCAPES = 5 };
    bool is_text = !u8_check((const uint8_t *)bytes.data, bytes.size);
    fputc('"', output);
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        const char *escaped = memchr(escaped_bytes, byte, COMMON_ESCAPES);
        if (escaped) fprintf(output, "\\%c", escape_letters[escaped - escaped_bytes]);
        else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && !is_text))
            fprintf(output, "\\x%02X", byte);
        else fputc(byte, output);
    }
    fputc('"', output);
}
