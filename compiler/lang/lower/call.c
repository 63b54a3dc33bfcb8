#include "compiler/lang/lower/call.h"

#include "compiler/lang/extensions/expand.h"
#include "compiler/lang/generics/inference.h"
#include "compiler/lang/lower/access.h"
#include "compiler/lang/lower/convert.h"
#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/intrinsic.h"
#include "compiler/lang/lower/overload.h"
#include "compiler/lang/lower/value.h"
#include "compiler/lang/units/import.h"

MirArgument argument_of(Lowering *lower, Value value, bool is_reference) {
    if (!value.kind) return (MirArgument){0};
    bool is_copy = !is_reference && type_lives_in_memory(type_of(value));
    return (MirArgument){id_of(lower, is_copy ? own_copy(lower, value) : value), is_copy,
                         value.span};
}

static bool check_count(Lowering *lower, Value callee, const Type *function, size_t count,
                        Span span) {
    size_t wanted = function->field_count;
    if (count > PARAMETER_LIMIT)
        return LOWER_ERROR(lower, span, "a call has at most 1,000 arguments").kind;
    if (count == wanted || (count > wanted && function->is_variadic)) return true;
    error_at(lower->context, span, "this call has %zu argument%s, but `%s` takes %s%zu", count,
             count == 1 ? "" : "s", describe(lower, function),
             function->is_variadic ? "at least " : "", wanted);
    const MirGlobal *global = callee.constant ? constant_root(callee.constant) : NULL;
    if (global) note_at(lower->context, global->span, "the function is declared here");
    return false;
}

Value call_function(Lowering *lower, Value callee, const Value *values, size_t value_count,
                    const Node *nodes, Span span) {
    if (callee.kind == VALUE_GENERIC)
        return call_generic(lower, callee.generic, values, value_count, nodes, span);
    if (type_of(callee)->kind == TYPE_POINTER) callee = load(lower, callee);
    const Type *function = callee.type->element;
    size_t count = value_count + nodes_count(nodes);
    if (!check_count(lower, callee, function, count, span)) return NO_VALUE;
    MirCall *call = mir_call_new(builder_of(lower), count);
    bool is_usable =
        function->element->kind == TYPE_VOID || require_size(lower, function->element, span);
    for (size_t i = 0; i < value_count || nodes; i++) {
        const Type *type = i < function->field_count ? function->fields[i].type : NULL;
        Value value = i < value_count ? values[i] : lower_expression(lower, nodes, type);
        if (i >= value_count) nodes = nodes->next;
        value = type ? convert_argument(lower, value, type) : promote_variadic(lower, value);
        call->arguments[i] = argument_of(lower, value, type && type->kind == TYPE_REFERENCE);
        is_usable &= call->arguments[i].value != 0;
    }
    if (!is_usable) return NO_VALUE;
    return value_of_result(mir_call(builder_of(lower), span, id_of(lower, callee), call),
                           function->element, span);
}

Value call_library_function(Lowering *lower, const char *file, const char *name,
                            const Value *values, size_t count, Span span) {
    Value function = library_function(lower, file, name, span);
    return function.kind ? call_function(lower, function, values, count, NULL, span) : function;
}

static bool is_callable(const Type *type) {
    return (type->kind == TYPE_POINTER ? type->element : type)->kind == TYPE_FUNCTION;
}

static Value call_value(Lowering *lower, const Node *node, Value callee, const Type *hint) {
    if (callee.kind == VALUE_INTRINSIC) return call_intrinsic(lower, callee.intrinsic, node);
    if (callee.kind == VALUE_EXTENSION)
        return lower_user_intrinsic(lower, callee.extension, node, hint);
    if (callee.kind == VALUE_GENERIC)
        return call_generic(lower, callee.generic, NULL, 0, node->list, node->span);
    if (callee.kind == VALUE_TYPE) {
        if (callee.intrinsic) return call_intrinsic(lower, callee.intrinsic, node);
        error_at(lower->context, callee.span, "`%s` is a type, not a function",
                 describe(lower, callee.type));
        return LOWER_HELP(lower, "a cast is written `(value : type)`");
    }
    callee = as_operand(lower, callee);
    if (!callee.kind) {
        FOR_NODES (argument, node->list)
            if (argument->kind != NODE_AGGREGATE && !(argument->flags & NODE_IS_LITERAL))
                lower_expression(lower, argument, NULL);
        return callee;
    }
    if (is_callable(type_of(callee)))
        return call_function(lower, callee, NULL, 0, node->list, node->span);
    Overload overload = overload_find(
        lower, lower->operators[OPERATOR_POSTFIX][TOKEN_OPEN_PARENTHESIS], callee, NULL);
    if (overload.function.kind) return overload_call(lower, overload, node->list, node->span);
    return LOWER_ERROR(lower, callee.span, "this is `%s`, not a function",
                       describe(lower, type_of(callee)));
}

Value lower_call(Lowering *lower, const Node *node, const Type *hint) {
    const Node *callee = node->first;
    if (callee->kind != NODE_MEMBER)
        return call_value(lower, node, lower_expression(lower, callee, NULL), hint);
    Value whole = lower_expression(lower, callee->first, NULL);
    if (whole.kind == VALUE_PLACE || (whole.kind == VALUE_PLAIN && whole.type->kind != TYPE_VOID)) {
        Overload method = overload_find_member(lower, callee->name, true, whole);
        if (method.function.kind) return overload_call(lower, method, node->list, node->span);
    }
    return call_value(lower, node, lower_member(lower, callee, whole), hint);
}
