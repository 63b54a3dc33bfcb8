#include "compiler/lang/units/headers.h"

#include "compiler/lang/lower/call.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/import.h"
#include "support/file.h"

#include <string.h>

bool import_header(Lowering *lower, const char *name, Span span) {
    HeaderReader *headers = lower->settings->headers;
    const char *beside = path_beside_file(lower, name);
    bool is_beside = file_is_regular(beside);
    if (strpbrk(is_beside ? beside : name, "\">\r\n"))
        return LOWER_ERROR(lower, span,
                           "C cannot include a file whose path has a quote, a `>` or a line end")
            .kind;
    if (!headers || !headers->include(headers, is_beside ? beside : name, is_beside)) {
        error_at(lower->context, span, "cannot import %s", name);
        if (!is_beside)
            help(lower->context,
                 "-I names a folder of headers, and `langc sysroot add` gives a target a library");
        return false;
    }
    lower->site.file->sees_headers = true;
    return true;
}

static Foreign find(Lowering *lower, const Name *name, bool is_tag) {
    const File *file = name->home ? name->home->file : lower->site.file;
    HeaderReader *headers = lower->settings->headers;
    return file->sees_headers ? headers->find(headers, name->text, is_tag) : (Foreign){0};
}

static Value value_of_foreign(Lowering *lower, Foreign foreign, Span span) {
    if (foreign.kind == FOREIGN_TYPE) return value_of_type(foreign.type, span);
    if (foreign.kind == FOREIGN_CONSTANT) {
        Value value = value_of_constant(foreign.constant, span);
        value.flags = VALUE_IS_NAMED | (value.type->kind == TYPE_INTEGER ? VALUE_NARROWS : 0);
        return value;
    }
    Value place = place_of_global(lower, foreign.global, foreign.type, foreign.qualifiers);
    place.span = span;
    if (foreign.kind == FOREIGN_GLOBAL) return place;
    Value result = call_function(lower, place, NULL, 0, NULL, span);
    return foreign.kind == FOREIGN_PLACE_GETTER ? dereference(lower, result) : result;
}

bool lower_header_name(Lowering *lower, const Name *name, Span span, Value *value) {
    Foreign foreign = find(lower, name, false);
    if (foreign.kind == FOREIGN_REFUSED) {
        error_at(lower->context, span, "C's `%s` cannot be used from Lang: %s", name->text,
                 foreign.why);
        *value =
            LOWER_HELP(lower, "a `static inline` function in a header of your own can wrap it");
    } else if (foreign.kind) {
        *value = value_of_foreign(lower, foreign, span);
    }
    return foreign.kind;
}

const Type *header_type_named(Lowering *lower, const Name *name) {
    Foreign foreign = find(lower, name, false);
    return foreign.kind == FOREIGN_TYPE ? foreign.type : NULL;
}

void suggest_header_name(Lowering *lower, Suggestion *suggestion) {
    if (lower->site.file->sees_headers)
        lower->settings->headers->suggest(lower->settings->headers, suggestion);
}

Value lower_tag(Lowering *lower, const Node *node) {
    Foreign foreign = find(lower, node->name, true);
    if (foreign.kind == FOREIGN_TYPE) return value_of_type(foreign.type, node->span);
    error_at(lower->context, node->span, "no imported header has a struct or union `%s`",
             node->name->text);
    return LOWER_HELP(lower, "one that Lang defines goes by its name alone");
}
