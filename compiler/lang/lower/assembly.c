#include "compiler/lang/lower/assembly.h"

#include "compiler/lang/lower/expression.h"
#include "compiler/lang/lower/value.h"

static bool fits_register(const Type *type) {
    if (type->kind == TYPE_INTEGER)
        return type->bits >= 8 && type->bits <= 64 && !(type->bits & (type->bits - 1));
    return type->kind == TYPE_FLOAT || type->kind == TYPE_POINTER || type->kind == TYPE_VECTOR;
}

static bool require_register(Lowering *lower, const Type *type, Span span) {
    if (!fits_register(type))
        error_at(lower->context, span, "no register holds `%s`", describe(lower, type));
    return fits_register(type) && require_size(lower, type, span);
}

/* A struct stands for several outputs. */
static bool check_result(Lowering *lower, const Type *type, Span span) {
    if (type->kind == TYPE_VOID) return true;
    if (type->kind != TYPE_STRUCT || type->field_count < 2 || type->is_union)
        return require_register(lower, type, span);
    for (uint32_t i = 0; i < type->field_count; i++)
        if (!require_register(lower, type->fields[i].type, span)) return false;
    return true;
}

Value lower_assembly(Lowering *lower, const Node *call) {
    const Node *node = call->list;
    const Type *result = lower->types->nothing;
    Value first = lower_unevaluated(lower, node, NULL);
    if (!first.kind) return first;
    if (first.kind == VALUE_TYPE && node->next) {
        result = first.type;
        node = node->next;
    }
    const char *text = lower_text(lower, node);
    const char *constraints = node->next ? lower_text(lower, node->next) : "";
    if (!text || !constraints || !check_result(lower, result, first.span)) return NO_VALUE;
    const Node *operands = node->next ? node->next->next : NULL;
    MirCall *assembly = mir_call_new(builder_of(lower), nodes_count(operands));
    assembly->text = text;
    assembly->constraints = constraints;
    MirArgument *argument = assembly->arguments;
    FOR_NODES (operand, operands) {
        Value value = decay(lower, lower_expression(lower, operand, NULL));
        if (!value.kind || !require_register(lower, value.type, value.span)) return NO_VALUE;
        argument++->value = id_of(lower, value);
    }
    MirInstruction instruction = {MIR_ASSEMBLY, .span = call->span,
                                  .type = mir_result_type(lower->module, result), .call = assembly};
    return value_of_id(mir_add(builder_of(lower), instruction), result, call->span);
}

void check_naked_body(Lowering *lower, const MirGlobal *function) {
    for (size_t i = 1; i + 1 < function->code.count; i++) {
        const MirInstruction *instruction = &function->code.items[i];
        if (instruction->operation == MIR_CONSTANT ||
            (instruction->operation == MIR_ASSEMBLY && !instruction->type))
            continue;
        error_at(lower->context, instruction->span,
                 "a naked function has no stack frame, so it holds only `asm` with constant "
                 "operands and no result");
        return;
    }
}
