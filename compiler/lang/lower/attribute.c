#include "compiler/lang/lower/attribute.h"

#include "compiler/lang/lower/expression.h"

typedef enum {
    SECTION,
    ALIGN,
    SYMBOL,
    NAKED,
    INLINE,
    NOINLINE,
    PACKED,
    STDCALL,
    ATTRIBUTE_COUNT
} Attribute;

enum { STATIC_SUBJECTS = SUBJECT_FUNCTION | SUBJECT_INSTANCE | SUBJECT_GLOBAL | SUBJECT_CONSTANT };

static const struct {
    const char *name;
    unsigned subjects;
    const char *suits;
} attributes[ATTRIBUTE_COUNT] = {
    [SECTION] = {"section", STATIC_SUBJECTS, "a function, or a global variable or constant"},
    [ALIGN] = {"align", STATIC_SUBJECTS | SUBJECT_LOCAL,
               "a function, a variable or a global constant"},
    [SYMBOL] = {"symbol", SUBJECT_FUNCTION | SUBJECT_GLOBAL | SUBJECT_DECLARATION,
                "a function or a global variable"},
    [NAKED] = {"naked", SUBJECT_FUNCTION, "the definition of a function"},
    [INLINE] = {"inline", SUBJECT_FUNCTION | SUBJECT_INSTANCE, "the definition of a function"},
    [NOINLINE] = {"noinline", SUBJECT_FUNCTION | SUBJECT_INSTANCE, "the definition of a function"},
    [STDCALL] = {"stdcall", SUBJECT_FUNCTION | SUBJECT_DECLARATION, "a function"},
    [PACKED] = {"packed", SUBJECT_STRUCT, "a struct or union with a body"},
};

static uint32_t lower_alignment(Lowering *lower, const Node *node) {
    enum { ALIGNMENT_LIMIT = 1 << 21, WINDOWS_LIMIT = 1 << 13 };
    bool is_windows = lower->types->machines[VIEW_TARGET].target->platform->format == FORMAT_COFF;
    unsigned limit = is_windows ? WINDOWS_LIMIT : ALIGNMENT_LIMIT;
    uint64_t bytes;
    if (!lower_count(lower, node, &bytes)) return 0;
    if (bytes && bytes <= limit && !(bytes & (bytes - 1))) return (uint32_t)bytes;
    error_at(lower->context, node->span, "an alignment is a power of two, up to %u", limit);
    return 0;
}

static const char *lower_linker_name(Lowering *lower, const Node *node) {
    const char *name = lower_text(lower, node);
    if (!name || (*name && !text_starts_with(name, "llvm."))) return name;
    error_at(lower->context, node->span, "this name is %s", *name ? "reserved for LLVM" : "empty");
    return NULL;
}

static void apply(Lowering *lower, const Node *node, Attribute attribute, Attributes *result) {
    bool takes_argument = attribute <= SYMBOL;
    if (takes_argument != (node->first != NULL)) {
        error_at(lower->context, node->span, "`@%s` takes %s argument", node->name->text,
                 takes_argument ? "one" : "no");
        return;
    }
    if (attribute == SECTION) result->mir.section = lower_linker_name(lower, node->first);
    if (attribute == ALIGN) result->mir.alignment = lower_alignment(lower, node->first);
    if (attribute == SYMBOL) result->symbol = lower_linker_name(lower, node->first);
    result->mir.is_naked |= attribute == NAKED;
    result->mir.is_inline |= attribute == INLINE;
    result->mir.is_never_inline |= attribute == NOINLINE;
    result->is_packed |= attribute == PACKED;
    result->is_stdcall |= attribute == STDCALL;
    if (result->mir.is_inline && (result->mir.is_never_inline || result->mir.is_naked))
        error_at(lower->context, node->span, "`@inline` does not go with `@noinline` or `@naked`");
}

Attributes lower_attributes(Lowering *lower, const Node *definition, Subject subject) {
    Attributes result = {0};
    FOR_NODES (node, definition->third) {
        Suggestion suggestion = {.misspelt = node->name->text};
        Attribute found = 0;
        for (; found < ATTRIBUTE_COUNT && !text_equal(attributes[found].name, node->name->text);
             found++)
            suggestion_consider(&suggestion, attributes[found].name);
        if (found == ATTRIBUTE_COUNT) {
            error_at(lower->context, node->span, "`@%s` is not an attribute", node->name->text);
            suggestion_offer(lower->context, &suggestion);
        } else if (attributes[found].subjects & subject) {
            apply(lower, node, found, &result);
        } else {
            error_at(lower->context, node->span, "`@%s` goes before %s", node->name->text,
                     attributes[found].suits);
        }
    }
    return result;
}
