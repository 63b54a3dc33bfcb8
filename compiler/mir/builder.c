#include "compiler/mir/builder.h"

#include "support/heap.h"

#include <stdlib.h>
#include <string.h>

MirBuilder mir_begin(MirModule *module) {
    MirBuilder builder = {.module = module};
    mir_label(&builder, (Span){0}, mir_label_new(&builder));
    return builder;
}

void mir_drop(MirBuilder *builder) {
    free(builder->code.items);
}

void mir_finish(MirBuilder *builder, MirGlobal *function) {
    MirModule *module = builder->module;
    size_t size = builder->code.count * sizeof(MirInstruction);
    function->code =
        (MirCode){memcpy(arena_allocate(module->arena, size), builder->code.items, size),
                  builder->code.count, builder->label_count};
    mir_drop(builder);
    FOR_EACH (instruction, function->code)
        if (instruction->operation == MIR_CONSTANT)
            mir_note_uses(module, function, instruction->constant);
}

MirValue mir_add(MirBuilder *builder, MirInstruction instruction) {
    MirOperation operation = instruction.operation;
    if (builder->implicit) instruction.flags |= MIR_IMPLICIT;
    if (operation != MIR_ENTER && operation != MIR_LEAVE) {
        if (!builder->is_open && operation != MIR_LABEL)
            mir_label(builder, instruction.span, mir_label_new(builder));
        builder->is_open = !mir_ends_block(operation);
    }
    if (builder->code.count == builder->code.capacity) {
        builder->code.capacity = (builder->code.capacity * 2) + 32;
        builder->code.items =
            heap_resize(builder->code.items, builder->code.capacity * sizeof instruction);
    }
    builder->code.items[builder->code.count++] = instruction;
    return (MirValue)builder->code.count - 1;
}

MirValue mir_constant(MirBuilder *builder, Span span, const Constant *constant) {
    return mir_add(builder, (MirInstruction){MIR_CONSTANT, .span = span, .type = constant->type,
                                             .constant = constant});
}

MirValue mir_local(MirBuilder *builder, Span span, const Type *type) {
    return mir_emit(builder, span, MIR_LOCAL, type_reference(&builder->module->types, type, 0), 0,
                    0);
}

MirValue mir_name(MirBuilder *builder, Span span, MirValue value, MirName name) {
    MirName *kept = ARENA_NEW(builder->module->arena, MirName);
    *kept = name;
    return mir_add(builder, (MirInstruction){MIR_NAME, .a = value, .span = span,
                                             .type = mir_type_of(builder, value), .name = kept});
}

MirCall *mir_call_new(MirBuilder *builder, size_t count) {
    MirCall *call =
        arena_allocate(builder->module->arena, sizeof(MirCall) + (count * sizeof(MirArgument)));
    call->count = (uint32_t)count;
    return call;
}

const Type *mir_result_type(MirModule *module, const Type *result) {
    if (type_lives_in_memory(result)) return type_reference(&module->types, result, 0);
    return result->kind == TYPE_VOID ? NULL : result;
}

MirValue mir_call(MirBuilder *builder, Span span, MirValue callee, const MirCall *call) {
    const Type *result = mir_type_of(builder, callee)->element->element;
    return mir_add(builder, (MirInstruction){MIR_CALL, .a = callee, .span = span,
                                             .type = mir_result_type(builder->module, result),
                                             .call = call});
}

MirLabel mir_label_new(MirBuilder *builder) {
    return builder->label_count++;
}

void mir_label(MirBuilder *builder, Span span, MirLabel label) {
    mir_jump(builder, span, label);
    mir_emit(builder, span, MIR_LABEL, NULL, 0, label);
}

void mir_jump(MirBuilder *builder, Span span, MirLabel label) {
    if (builder->is_open) mir_emit(builder, span, MIR_JUMP, NULL, 0, label);
}

void mir_branch(MirBuilder *builder, Span span, MirValue condition, MirLabel then,
                MirLabel otherwise) {
    mir_add(builder,
            (MirInstruction){MIR_BRANCH, .a = condition, .span = span, .b = then, .c = otherwise});
}
