#include "compiler/analysis/passes.h"
#include "compiler/mir/constant.h"

static bool never_returns(const MirGlobal *function) {
    return function->never_returns ||
           (!function->file && function->name &&
            text_is_one_of(function->name,
                           "exit _exit _Exit quick_exit abort longjmp v_error v_error_at"));
}

static bool stops_inside(const Subject *subject, const Block *block) {
    for (MirValue i = block->first; i < block->last; i++) {
        const MirGlobal *callee = subject->code[i].operation == MIR_CALL
                                      ? callee_of(subject->code, &subject->code[i])
                                      : NULL;
        if (callee && never_returns(callee)) return true;
    }
    return false;
}

void check_returns(Subject *subject) {
    MirGlobal *function = subject->function;
    uint32_t reached = subject->flow.items[0].mark = flow_new_mark(&subject->flow);
    bool returns = function->attributes.is_naked;
    FOR_EACH (block, subject->flow) {
        if (block->mark != reached || stops_inside(subject, block)) continue;
        const MirInstruction *end = &subject->code[block->last];
        const MirInstruction *condition = &subject->code[end->a];
        returns |= end->operation >= MIR_RETURN;
        if (end->operation == MIR_BRANCH && condition->operation == MIR_CONSTANT)
            block->successors.items[constant_is_zero(condition->constant)]->mark = reached;
        else
            FOR_EACH (next, block->successors) (*next)->mark = reached;
        if (end->operation != MIR_END || function->attributes.is_naked) continue;
        error_at(subject->context, end->span, "a path reaches the end of `%s` without a `return`",
                 function->name);
        note_at(subject->context, function->span, "it returns `%s`",
                type_text(subject->arena, function->type->element));
    }
    function->never_returns = !returns;
}
