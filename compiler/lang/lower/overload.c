#include "compiler/lang/lower/overload.h"

#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/value.h"

#include <string.h>

static bool has_form(TokenKind token, OperatorForm form) {
    bool steps = token == TOKEN_INCREMENT || token == TOKEN_DECREMENT;
    if (form == OPERATOR_POSTFIX) return steps;
    if (form == OPERATOR_BINARY)
        return token >= TOKEN_PLUS && token < TOKEN_AND && token != TOKEN_ASSIGN;
    return steps || token == TOKEN_PLUS || token == TOKEN_MINUS || token == TOKEN_STAR ||
           token == TOKEN_NOT || token == TOKEN_TILDE;
}

/* How many parameters its function takes: 0 for one or more, and -1 if it means nothing. */
static int register_special(Lowering *lower, Name *special) {
    static const char *const shapes[] = {"(_%s_)", "(%s_)", "(_%s)"};
    const char *member = text_after(special->text, "(_.");
    if (member) {
        size_t length = strcspn(member, "()");
        if (length && text_is_one_of(member + length, ") ())")) return member[length] == ')';
    }
    if (text_is_one_of(special->text, "(_[]) (_())")) {
        bool is_index = special->text[2] == '[';
        lower->operators[OPERATOR_POSTFIX][is_index ? TOKEN_OPEN_BRACKET : TOKEN_OPEN_PARENTHESIS] =
            special;
        return is_index ? 2 : 0;
    }
    for (OperatorForm form = 0; form < OPERATOR_FORMS; form++) {
        for (TokenKind token = TOKEN_PLUS; token < TOKEN_KIND_COUNT; token++) {
            char text[16];
            snprintf(text, sizeof text, shapes[form], token_kind_text(token));
            if (!has_form(token, form) || !text_equal(text, special->text)) continue;
            lower->operators[form][token] = special;
            return form == OPERATOR_BINARY ? 2 : 1;
        }
    }
    return -1;
}

/* References, and what pointers may do with their target, are no part of the choice. */
static const Type *key_type(Lowering *lower, const Type *type) {
    if (type->kind == TYPE_REFERENCE) type = type->element;
    return type->kind == TYPE_POINTER ? type_pointer(lower->types, type->element, 0) : type;
}

static const char *key_text(Lowering *lower, const char *special, const Type *type) {
    return text_format(lower->scratch, "%s %u", special, key_type(lower, type)->id);
}

Name *overload_key(Lowering *lower, Name *special, const Type *function, Span span) {
    int count = register_special(lower, special);
    if (count < 0) {
        error_at(lower->context, span, "`%s` is not a special identifier", special->text);
        help(lower->context, "there are `(_.name())`, `(_.name)`, `(_[])`, `(_())`, and operators "
                             "such as `(_+_)`, `(_+=_)`, `(-_)` and `(_++)`");
        return NULL;
    }
    if (function->kind != TYPE_FUNCTION || !function->field_count ||
        (count && function->field_count != (uint32_t)count)) {
        error_at(lower->context, span, "`%s` must be a function of %s", special->text,
                 count == 2 ? "two parameters"
                 : count    ? "one parameter"
                            : "one parameter or more");
        return NULL;
    }
    special->is_overloaded = true;
    return name_of_text(&lower->names, key_text(lower, special->text, function->fields[0].type));
}

const Type *overload_parameter(Overload overload, uint32_t index) {
    const Type *function = overload.function.kind ? type_of(overload.function) : NULL;
    return function && index < function->field_count ? function->fields[index].type : NULL;
}

/* The newest that takes the operands; failing that, if there is no `second`, the newest. */
static Overload find_for_type(Lowering *lower, const Name *special, const Type *type, Value first,
                              const Value *second) {
    const Name *key = map_get(&lower->names.by_text, key_text(lower, special->text, type));
    Overload newest = {.first = first};
    for (const Symbol *symbol = key ? symbol_next(lower, key, NULL) : NULL; symbol;
         symbol = symbol_next(lower, key, symbol)) {
        if (!symbol->value.kind) continue;
        Overload overload = {symbol->value, first};
        bool suits = !second || can_convert(lower, *second, overload_parameter(overload, 1));
        if (!suits) continue;
        overload.function = symbol_value(lower, symbol, first.span);
        if (!overload.function.kind || can_convert(lower, first, overload_parameter(overload, 0)))
            return overload;
        if (!newest.function.kind) newest = overload;
    }
    return newest;
}

Overload overload_find(Lowering *lower, const Name *special, Value first, const Value *second) {
    if (!special || !special->is_overloaded || !first.kind || (second && !second->kind))
        return (Overload){.first = first};
    const Type *type = type_of(first);
    Overload overload = find_for_type(lower, special, type, first, second);
    if (overload.function.kind || type->kind != TYPE_ARRAY) return overload;
    return find_for_type(lower, special, type_pointer(lower->types, type->element, 0), first,
                         second);
}

static const Name *member_special(Lowering *lower, const char *name, bool is_call) {
    return map_get(&lower->names.by_text,
                   text_format(lower->scratch, "(_.%s%s)", name, is_call ? "()" : ""));
}

static bool has_overload(Lowering *lower, const Name *special, const Type *type) {
    const Name *key =
        special ? map_get(&lower->names.by_text, key_text(lower, special->text, type)) : NULL;
    return key && symbol_next(lower, key, NULL);
}

Overload overload_find_member(Lowering *lower, const Name *name, bool is_call, Value first) {
    const Name *special = member_special(lower, name->text, is_call);
    Overload overload = overload_find(lower, special, first, NULL);
    const Type *type = type_of(first);
    if (overload.function.kind || type->kind != TYPE_POINTER ||
        !has_overload(lower, special, type->element))
        return overload;
    return overload_find(lower, special, dereference(lower, load(lower, first)), NULL);
}

void overload_suggest_member(Lowering *lower, const Type *type, Suggestion *suggestion) {
    const Map *names = &lower->names.by_text;
    for (size_t i = 0; i < names->capacity; i++) {
        const Name *special = names->entries[i].value;
        const char *member =
            special && special->is_overloaded ? text_after(special->text, "(_.") : NULL;
        if (member && has_overload(lower, special, type))
            suggestion_consider(suggestion,
                                text_slice(lower->scratch, member, strcspn(member, "()")));
    }
}
