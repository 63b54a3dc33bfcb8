#include "compiler/lang/lower/overload.h"

#include "compiler/lang/generics/inference.h"
#include "compiler/lang/generics/instance.h"
#include "compiler/lang/lower/call.h"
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

/* Beside those of types: a generic struct's is its own, and this is for any type at all. */
static const uint64_t any_type = UINT64_MAX;

static uint64_t key_of_generic(const Generic *generic) {
    return generic ? ((uint64_t)generic->id << 32) : any_type;
}

static const char *key_text(Lowering *lower, const Name *special, uint64_t key) {
    return text_format(lower->scratch, "%s %llu", special->text, (unsigned long long)key);
}

/* `count` is 0 for what is no function. */
static Name *checked_key(Lowering *lower, Name *special, size_t count, uint64_t key, Span span) {
    special = special->plain ? (Name *)special->plain : special;
    int wanted = register_special(lower, special);
    if (wanted < 0) {
        error_at(lower->context, span, "`%s` is not a special identifier", special->text);
        help(lower->context, "there are `(_.name())`, `(_.name)`, `(_[])`, `(_())`, and operators "
                             "such as `(_+_)`, `(_+=_)`, `(-_)` and `(_++)`");
        return NULL;
    }
    if (!count || (wanted && count != (size_t)wanted)) {
        error_at(lower->context, span, "`%s` must be a function of %s", special->text,
                 wanted == 2 ? "two parameters"
                 : wanted    ? "one parameter"
                             : "one parameter or more");
        return NULL;
    }
    special->is_overloaded = true;
    return name_of_text(&lower->names, key_text(lower, special, key));
}

Name *overload_key(Lowering *lower, Name *special, const Type *function, Span span) {
    size_t count = function->kind == TYPE_FUNCTION ? function->field_count : 0;
    return checked_key(lower, special, count,
                       count ? key_type(lower, function->fields[0].type)->id : 0, span);
}

Name *overload_key_of_value(Lowering *lower, Name *special, Value value, Span span) {
    if (value.kind != VALUE_GENERIC)
        return overload_key(lower, special,
                            value.kind == VALUE_PLACE ? type_of(value) : lower->types->nothing,
                            span);
    return checked_key(lower, special, value.generic->value_count,
                       key_of_generic(generic_receiver(lower, value.generic)), span);
}

const Type *overload_parameter(Lowering *lower, Overload overload, uint32_t index) {
    if (overload.function.kind == VALUE_GENERIC)
        return generic_parameter_type(lower, overload.function.generic, &overload.first, 1, index);
    const Type *function = type_of(overload.function);
    return index < function->field_count ? function->fields[index].type : NULL;
}

static bool takes(Lowering *lower, Overload overload, const Value *operands, uint32_t index) {
    const Type *type =
        overload.function.kind == VALUE_GENERIC
            ? generic_parameter_type(lower, overload.function.generic, operands, index + 1, index)
            : overload_parameter(lower, overload, index);
    return type && can_convert(lower, operands[index], type);
}

static bool adds_const(Lowering *lower, Overload overload) {
    const Type *type = overload_parameter(lower, overload, 0);
    return type && type->kind == TYPE_REFERENCE && (type->qualifiers & QUALIFIER_CONST) &&
           overload.first.kind == VALUE_PLACE && !is_read_only(overload.first);
}

/* The newest that takes the operands, and for a mutable place one that takes it as such. Failing
 * that, the newest that takes the second, so that the error is about the first; but one that is for
 * any type is never to blame. */
static Overload find_by_key(Lowering *lower, const Name *special, uint64_t number, Value first,
                            const Value *second) {
    const Name *key = map_get(&lower->names.by_text, key_text(lower, special, number));
    Value operands[] = {first, second ? *second : NO_VALUE};
    Overload newest = {.first = first};
    Overload taken[2] = {newest, newest}; /* without and with an added const */
    for (const Symbol *symbol = key ? symbol_next(lower, key, NULL) : NULL; symbol;
         symbol = symbol_next(lower, key, symbol)) {
        Overload overload = {symbol->value, first, false};
        if (!symbol->value.kind || (second && !takes(lower, overload, operands, 1))) continue;
        overload.function = symbol_value(lower, symbol, first.span);
        if (!overload.function.kind) return overload;
        Overload *slot = takes(lower, overload, operands, 0) ? &taken[adds_const(lower, overload)]
                         : number != any_type                ? &newest
                                                             : NULL;
        if (slot && !slot->function.kind) *slot = overload;
    }
    taken[0].has_const_twin = taken[1].function.kind;
    return taken[0].function.kind ? taken[0] : taken[1].function.kind ? taken[1] : newest;
}

Value overload_call(Lowering *lower, Overload overload, const Node *arguments, Span span) {
    Value result = call_function(lower, overload.function, &overload.first, 1, arguments, span);
    if (overload.has_const_twin && result.kind == VALUE_PLACE)
        builder_of(lower)->code.items[result.id].flags |= MIR_ACCESSOR;
    return result;
}

/* The most particular first. Returns how many there are. */
static size_t keys_of(Lowering *lower, const Type *type, uint64_t keys[3]) {
    size_t count = 0;
    const StructOrigin *origin = struct_origin(lower, type);
    keys[count++] = key_type(lower, type)->id;
    if (type->kind == TYPE_ARRAY) keys[count++] = type_pointer(lower->types, type->element, 0)->id;
    else if (origin && origin->generic) keys[count++] = key_of_generic(origin->generic);
    keys[count++] = any_type;
    return count;
}

Overload overload_find(Lowering *lower, const Name *special, Value first, const Value *second) {
    Overload overload = {.first = first};
    if (!special || !special->is_overloaded || !first.kind || (second && !second->kind))
        return overload;
    const Type *type = type_of(first);
    /* An operator for any type leaves the built-in ones alone. */
    bool has_builtin = type->kind != TYPE_STRUCT && special->text[2] != '.' &&
                       (type->kind != TYPE_ARRAY || special->text[2] == '[');
    uint64_t keys[3];
    size_t count = keys_of(lower, type, keys) - has_builtin;
    for (size_t i = 0; i < count && !overload.function.kind; i++)
        overload = find_by_key(lower, special, keys[i], first, second);
    return overload;
}

static const Name *member_special(Lowering *lower, const char *name, bool is_call) {
    return map_get(&lower->names.by_text,
                   text_format(lower->scratch, "(_.%s%s)", name, is_call ? "()" : ""));
}

static bool has_overload(Lowering *lower, const Name *special, const Type *type) {
    uint64_t keys[3];
    for (size_t i = special ? keys_of(lower, type, keys) : 0; i-- > 0;) {
        const Name *key = map_get(&lower->names.by_text, key_text(lower, special, keys[i]));
        if (key && symbol_next(lower, key, NULL)) return true;
    }
    return false;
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
