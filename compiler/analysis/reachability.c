#include "compiler/analysis/passes.h"

/* The first thing in the block that someone wrote; empty if the compiler made all of it. */
static Span first_written(const Subject *subject, const Block *block) {
    Span first = {0};
    for (MirValue i = block->first + 1; i <= block->last; i++) {
        const MirInstruction *instruction = &subject->code[i];
        MirOperation operation = instruction->operation;
        if ((instruction->flags & MIR_IMPLICIT) || operation == MIR_JUMP ||
            operation == MIR_ENTER || operation == MIR_LEAVE)
            continue;
        Span span = instruction->span;
        if (span.start > subject->function->span.start &&
            (!first.start || span.start <= first.start))
            first = span;
    }
    return first;
}

void check_reachability(Subject *subject) {
    /* Its arguments may have left out the code that leads there. */
    if (subject->function->expansion) return;
    const Block *last_reached = subject->flow.items;
    FOR_EACH (block, subject->flow) {
        if (block->is_reachable) last_reached = block;
        Span span =
            block->is_reachable || !last_reached ? (Span){0} : first_written(subject, block);
        if (!span.start) continue;
        warning_at(subject->context, span, "this code is unreachable");
        note_at(subject->context, subject->code[last_reached->last].span,
                "nothing goes on from here");
        last_reached = NULL;
    }
}
