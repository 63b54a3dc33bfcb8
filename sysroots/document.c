#include "sysroots/document.h"

#include "support/file.h"
#include "support/report.h"

const char *document_text(Arena *arena, json_t *document) {
    size_t size = json_dumpb(document, NULL, 0, JSON_INDENT(2));
    char *text = arena_allocate(arena, size + 2);
    json_dumpb(document, text, size, JSON_INDENT(2));
    text[size] = '\n';
    json_decref(document);
    return text;
}

json_t *document_read(Arena *arena, const char *path, int newest_format) {
    Bytes text;
    if (!file_read(arena, path, &text)) {
        report_system_error("cannot read %s", path);
        return NULL;
    }
    text = bytes_without_mark(text);
    json_error_t error;
    json_t *document = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    json_int_t format = json_integer_value(json_object_get(document, "format"));
    if (format >= 1 && format <= newest_format) return document;
    if (!document) {
        report_error("%s:%d: %s", path, error.line, error.text);
    } else if (format < 1) {
        report_error("%s has no format number", path);
    } else {
        report_error("%s has format %" JSON_INTEGER_FORMAT ", but this langc knows only format %d",
                     path, format, newest_format);
        report_help("upgrade langc");
    }
    json_decref(document);
    return NULL;
}

json_t *packages_to_json(Packages packages) {
    json_t *list = json_array();
    FOR_EACH (package, packages)
        json_array_append_new(list, json_pack("{ss ss ss ss}", "name", package->name, "version",
                                              package->version, "origin", package->origin, "sha256",
                                              package->sha256));
    return list;
}

bool packages_from_json(Arena *arena, json_t *list, Packages *packages) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        Package read = {0};
        if (json_unpack(json_array_get(list, i), "{ss ss ss ss}", "name", &read.name, "version",
                        &read.version, "origin", &read.origin, "sha256", &read.sha256) != 0)
            return false;
        VECTOR_PUSH(arena, packages,
                    {text_copy(arena, read.name), text_copy(arena, read.version),
                     text_copy(arena, read.origin), text_copy(arena, read.sha256), NULL});
    }
    return json_is_array(list);
}
