#include "sysroots/store/document.h"

#include "support/report.h"

const char *document_text(Arena *arena, json_t *document) {
    size_t size = json_dumpb(document, NULL, 0, JSON_INDENT(2));
    char *text = arena_allocate(arena, size + 2);
    json_dumpb(document, text, size, JSON_INDENT(2));
    text[size] = '\n';
    json_decref(document);
    return text;
}

json_t *strings_to_json(Strings strings) {
    json_t *list = json_array();
    FOR_EACH (string, strings) json_array_append_new(list, json_string(*string));
    return list;
}

json_t *document_parse(Bytes text, const char *name, int newest_format) {
    text = bytes_without_mark(text);
    json_error_t error;
    json_t *document = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    json_int_t format = json_integer_value(json_object_get(document, "format"));
    if (format >= 1 && format <= newest_format) return document;
    if (!document) {
        report_error("%s:%d: this is not JSON in UTF-8: %s", name, error.line, error.text);
    } else if (format < 1) {
        report_error("%s has no format number", name);
    } else {
        report_error("%s has format %" JSON_INTEGER_FORMAT ", but this langc knows only format %d",
                     name, format, newest_format);
        report_help("upgrade langc");
    }
    json_decref(document);
    return NULL;
}
