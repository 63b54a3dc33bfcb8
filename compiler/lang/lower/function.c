#include "compiler/lang/lower/function.h"

#include "compiler/lang/generics/generic.h"
#include "compiler/lang/lower/assembly.h"
#include "compiler/lang/lower/body.h"
#include "compiler/lang/lower/definition.h"
#include "compiler/lang/lower/global.h"
#include "compiler/lang/lower/scope.h"
#include "compiler/lang/lower/statement.h"
#include "compiler/lang/lower/type_expression.h"
#include "compiler/lang/lower/value.h"

MirGlobal *action_new(Lowering *lower, const char *name, Span span) {
    MirGlobal *function = mir_global_new(
        lower->module, type_function(lower->types, lower->types->nothing, NULL, 0, false), span);
    function->name = name;
    return function;
}

static void bind_parameter(Lowering *lower, const Node *node, const Type *type, uint32_t index) {
    if (symbol_beside(lower, node->name))
        error_at(lower->context, node->span, "two parameters are called `%s`", node->name->text);
    bool is_in_memory = type_lives_in_memory(type);
    Value value =
        emit(lower, node->span, MIR_PARAMETER,
             is_in_memory ? type_reference(lower->types, type, QUALIFIER_CONST) : type, 0, index);
    if (value.type->kind == TYPE_REFERENCE) value = place_at(value);
    MirName role = {.kind = is_in_memory                ? NAME_STORAGE
                            : value.kind == VALUE_PLACE ? NAME_BORROW
                                                        : NAME_VALUE,
                    .parameter = (uint16_t)(index + 1)};
    bind_definition(lower, node, scope_name_value(lower, node->name, node->span, value, role));
}

static bool is_main(const MirGlobal *function) {
    return function->linkage == LINKAGE_PUBLIC && text_equal(function->name, "main");
}

void lower_function_body(Lowering *lower, MirGlobal *function, const Node *parameters,
                         const Node *block) {
    const Type *type = function->type;
    Span end = span_of_last_byte(block->span);
    Body body;
    Scope scope;
    body_begin(lower, &body, type->element);
    body.is_variadic = type->is_variadic;
    scope_begin(lower, &scope);
    scope.is_entered = true; /* the function is its own scope */
    uint32_t index = 0;
    FOR_NODES (node, function->attributes.is_naked ? NULL : parameters) {
        if (node->name) bind_parameter(lower, node, type->fields[index].type, index);
        index++;
    }
    lower_statements(lower, block->list);
    scope.is_entered = false;
    scope_end(lower, end);
    body.builder.implicit++;
    if (body.builder.is_open && is_main(function))
        emit(lower, end, MIR_RETURN, NULL,
             id_of(lower, value_of_number(lower, lower->types->integer, 0, end)), 0);
    body_end(lower, function, end);
    if (function->attributes.is_naked) check_naked_body(lower, function);
}

bool check_signature(Lowering *lower, const Node *node, const Type *type) {
    if (type->kind != TYPE_FUNCTION) {
        error_at(lower->context, node->first->span, "only a function has a body, but this is `%s`",
                 describe(lower, type));
        help(lower->context,
             "a function's type is `(parameters) ~> result`; an aggregate needs `=` or `:=`");
        return false;
    }
    for (uint32_t i = 0; i < type->field_count; i++)
        if (!require_size(lower, type->fields[i].type, node->first->span)) return false;
    return type->element->kind == TYPE_VOID ||
           require_size(lower, type->element, node->first->span);
}

static void check_main(Lowering *lower, const Node *node, const Type *type) {
    bool takes_arguments = type->field_count == 2 &&
                           type->fields[0].type == lower->types->integer &&
                           type->fields[1].type->kind == TYPE_POINTER &&
                           type->fields[1].type->element->kind == TYPE_POINTER;
    if (type->element == lower->types->integer && !type->is_variadic &&
        (takes_arguments || !type->field_count))
        return;
    error_at(lower->context, node->first->span, "`main` is `() ~> int` or `(int, **char) ~> int`");
}

void lower_function(Lowering *lower, const Node *node) {
    if (is_generic_function(lower, node)) {
        define_generic(lower, node);
        return;
    }
    const Type *type = lower_type(lower, node->first);
    Attributes attributes = lower_attributes(lower, node, SUBJECT_FUNCTION);
    if (!type || !check_signature(lower, node, type)) {
        bind_definition(lower, node, NO_VALUE);
        return;
    }
    if (attributes.is_stdcall) type = type_stdcall(lower->types, type);
    MirGlobal *function = global_to_define(lower, node, type, &attributes);
    if (!function) return;
    if (is_main(function)) check_main(lower, node, type);
    const Node *signature = node_ungrouped(node->first);
    lower_function_body(lower, function,
                        signature->kind == NODE_FUNCTION_TYPE ? signature->list : NULL,
                        node->second);
}
