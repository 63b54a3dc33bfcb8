#include "compiler/lang/lower/definition.h"

#include "compiler/lang/generics/instance.h"
#include "compiler/lang/lower/attribute.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/function.h"
#include "compiler/lang/lower/global.h"
#include "compiler/lang/lower/overload.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

Symbol *bind_definition(Lowering *lower, const Node *node, Value value) {
    Name *name = node->name;
    bool is_special = (node->flags & NODE_IS_SPECIAL) && value.kind;
    if (is_special) {
        Name *key = overload_key_of_value(lower, name, value, node->span);
        if (key) name = key;
    }
    if (value.kind == VALUE_PLAIN) value.flags = (value.flags & VALUE_NARROWS) | VALUE_IS_NAMED;
    /* A method goes with its type, wherever it was written. */
    Symbol *symbol =
        symbol_define(lower, is_special ? NULL : lower->site.space, name, node->span, value);
    symbol->is_private = node->flags & NODE_IS_PRIVATE;
    symbol->space = lower->site.space;
    return symbol;
}

/* `T[]` takes its length from the value. */
static Value convert_initial(Lowering *lower, Value value, const Type *type) {
    const Type *array = type->kind == TYPE_REFERENCE ? type->element : type;
    value = as_operand(lower, value);
    if (value.kind && array->kind == TYPE_ARRAY && !array->is_complete &&
        type_of(value)->kind == TYPE_ARRAY && type_of(value)->element == array->element)
        type = type == array ? type_of(value)
                             : type_address(lower->types, TYPE_REFERENCE, type_of(value),
                                            type->qualifiers, type->address_space);
    return convert(lower, value, type);
}

static Value lower_bound_value(Lowering *lower, const Node *node) {
    if (!node->first) {
        Value value = lower_expression(lower, node->second, NULL);
        return value.kind == VALUE_PLAIN || value.kind == VALUE_UNDEF ? as_operand(lower, value)
                                                                      : value;
    }
    const Type *type = lower_type(lower, node->first);
    if (!type) return NO_VALUE;
    if (type == lower->type_of_types) {
        Value named = lower_expression(lower, node->second, NULL);
        return as_type(lower, named) ? named : NO_VALUE;
    }
    Value value = convert_initial(lower, lower_expression(lower, node->second, type), type);
    if (type->kind != TYPE_REFERENCE && type->kind != TYPE_FUNCTION) value = load(lower, value);
    value.flags &= VALUE_IS_UNALIGNED;
    return value;
}

static bool hides_variable(Lowering *lower, const Node *node) {
    const Symbol *hidden = node->first ? NULL : symbol_find(lower, node->name, (Span){0});
    return hidden && hidden->value.kind == VALUE_PLACE &&
           type_of(hidden->value)->kind != TYPE_FUNCTION;
}

static void bind_local(Lowering *lower, const Node *node, Value value) {
    bool is_shadow = hides_variable(lower, node);
    lower_attributes(lower, node, SUBJECT_NONE);
    if (value.kind == VALUE_PLAIN ||
        (value.kind == VALUE_PLACE && type_of(value)->kind != TYPE_FUNCTION)) {
        MirName role = {.kind = value.kind == VALUE_PLACE ? NAME_BORROW : NAME_VALUE};
        if (value.kind == VALUE_PLAIN && type_lives_in_memory(value.type)) {
            role.kind = NAME_STORAGE;
            if (!value.constant) value = place_of(lower, value, QUALIFIER_CONST);
        }
        value = scope_name_value(lower, node->name, node->span, value, role);
    }
    bind_definition(lower, node, value)->is_idle_shadow = is_shadow;
}

static Value lower_local_variable(Lowering *lower, const Node *node, const Type *reference,
                                  Value value) {
    uint32_t alignment = lower_attributes(lower, node, SUBJECT_LOCAL).mir.alignment;
    if (reference->address_space)
        return LOWER_ERROR(lower, node->first->span, "a local variable is in address space 0");
    const Type *type = reference->element;
    Value place;
    if (value.kind == VALUE_PLAIN && value.id && type_lives_in_memory(type) && !alignment) {
        place = place_of(lower, value, 0);
    } else {
        place = place_at(emit(lower, node->span, MIR_LOCAL, type_reference(lower->types, type, 0),
                              0, alignment));
        if (value.kind == VALUE_UNDEF) builder_of(lower)->code.items[place.id].flags |= MIR_UNSET;
        else
            store(lower,
                  reference->qualifiers & QUALIFIER_VOLATILE
                      ? readdress(lower, place,
                                  type_reference(lower->types, type, QUALIFIER_VOLATILE))
                      : place,
                  value);
    }
    return scope_name_value(lower, node->name, node->span, readdress(lower, place, reference),
                            (MirName){.kind = NAME_STORAGE});
}

static const Type *lower_variable_type(Lowering *lower, const Node *node) {
    const Type *type = lower_type(lower, node->first);
    if (!type || type->kind == TYPE_REFERENCE) return type;
    error_at(lower->context, node->first->span, "a variable's type is a reference");
    help(lower->context, "write `%s: &%s := ...;`, or `=` for an immutable value", node->name->text,
         describe(lower, type));
    return NULL;
}

static MirGlobal *lower_variable(Lowering *lower, const Node *node) {
    const Type *reference = lower_variable_type(lower, node);
    const Type *type = reference ? reference->element : NULL;
    Value value = type ? lower_expression(lower, node->second, type) : NO_VALUE;
    if (type && value.kind != VALUE_UNDEF) value = convert_initial(lower, value, type);
    if (type && value.kind && value.kind != VALUE_UNDEF) type = type_of(value);
    if (!type || (!value.kind && !type->is_complete) ||
        !require_size(lower, type, node->first->span)) {
        bind_definition(lower, node, NO_VALUE);
        return NULL;
    }
    reference = type_address(lower->types, TYPE_REFERENCE, type, reference->qualifiers,
                             reference->address_space);
    if (!lower->body->scope) return define_global_variable(lower, node, reference, value);
    bind_definition(lower, node, lower_local_variable(lower, node, reference, value));
    return NULL;
}

/* A private or local struct is another type than any of the same name elsewhere. */
static const Type *named_struct(Lowering *lower, const Node *node) {
    const Symbol *earlier = symbol_beside(lower, node->name);
    const Type *known = earlier && earlier->value.kind == VALUE_TYPE ? earlier->value.type : NULL;
    const char *name = qualified_name(lower, node->name);
    bool is_unique = lower->body->scope || (node->flags & NODE_IS_PRIVATE);
    const char *rest = known && known->name ? text_after(known->name, name) : NULL;
    if (rest && (*rest == '#' || (!*rest && !is_unique))) return known;
    return type_named(lower->types,
                      is_unique ? text_format(lower->scratch, "%s#%u", name, ++lower->serial)
                                : name);
}

static void lower_struct_definition(Lowering *lower, const Node *node) {
    const Symbol *earlier = symbol_beside(lower, node->name);
    const Type *type = named_struct(lower, node);
    Symbol *symbol = bind_definition(lower, node, value_of_type(type, node->span));
    if (node->flags & NODE_IS_OPAQUE) {
        lower_attributes(lower, node, SUBJECT_NONE);
    } else if (type->is_complete) {
        error_at(lower->context, node->span, "`%s` has a body already", describe(lower, type));
        if (earlier) note_at(lower->context, earlier->span, "it is defined here");
        else help(lower->context, "another file defines it; make one of them `private`");
    } else if (lower_struct_body(lower, node, type)) {
        struct_note_origin(lower, type, (StructOrigin){.file = lower->site.file->mir});
    } else {
        symbol->value = NO_VALUE;
    }
}

MirGlobal *lower_definition(Lowering *lower, const Node *node) {
    switch ((NodeKind)node->kind) {
    case NODE_BINDING: {
        Value value = lower_bound_value(lower, node);
        if (!lower->body->scope) return define_global_value(lower, node, value);
        bind_local(lower, node, value);
        break;
    }
    case NODE_VARIABLE: return lower_variable(lower, node);
    case NODE_DECLARATION: lower_declaration(lower, node); break;
    case NODE_FUNCTION: lower_function(lower, node); break;
    case NODE_STRUCT: (node->first ? define_generic : lower_struct_definition)(lower, node); break;
    case NODE_USING: lower_using(lower, node); break;
    default:
        lower->body->is_broken = true;
        if (node->name) bind_definition(lower, node, NO_VALUE);
    }
    return NULL;
}
