#include "compiler/analysis/passes.h"
#include "compiler/analysis/summaries.h"

static Span span_of(const MirInstruction *call, uint32_t index) {
    Span span = call->call->arguments[index].span;
    return span.start ? span : call->span;
}

static bool conflicts(const Places *places, const MirInstruction *call, uint32_t writer,
                      uint32_t other) {
    return is_mutable(places, call->call->arguments[writer].value) &&
           places_overlap(places, place_lent(places, call, writer),
                          place_lent(places, call, other));
}

static void check_call(Subject *subject, const MirInstruction *call) {
    const Places *places = &subject->places;
    const MirGlobal *callee = callee_of(subject->code, call);
    for (uint32_t later = 0; later < call->call->count; later++) {
        Place *place = place_lent(places, call, later);
        Span write =
            place && callee ? global_write_in(subject->analysis, callee, place) : (Span){0};
        if (write.start) {
            error_at(subject->context, span_of(call, later),
                     "%s is lent to `%s`, which also writes it as a global",
                     place_text(places, place), callee->name);
            note_at(subject->context, write, "it is written here");
        }
        for (uint32_t earlier = 0; place && earlier < later; earlier++) {
            if (!place_lent(places, call, earlier) || !(conflicts(places, call, earlier, later) ||
                                                        conflicts(places, call, later, earlier)))
                continue;
            error_at(subject->context, span_of(call, later),
                     "%s overlaps another reference of this call, and one of them is mutable",
                     place_text(places, place));
            note_at(subject->context, span_of(call, earlier), "the other is %s",
                    place_text(places, place_lent(places, call, earlier)));
            help(subject->context, "copy one of them first; elements are apart only if their "
                                   "indices are different constants");
            return;
        }
    }
}

void check_arguments(Subject *subject) {
    FOR_EACH (instruction, subject->function->code)
        if (instruction->operation == MIR_CALL) check_call(subject, instruction);
}
