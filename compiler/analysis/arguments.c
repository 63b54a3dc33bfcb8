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

/* The callee would have two ways to it. */
static void check_global(Subject *subject, const MirInstruction *call, uint32_t index) {
    Analysis *analysis = subject->analysis;
    const MirGlobal *callee = callee_of(subject->code, call);
    const Place *place = place_lent(&subject->places, call, index);
    if (!callee || (!place->root->global && !place->root->anchors.count)) return;
    Span write = global_access_in(analysis, callee, place, ACCESS_WRITE);
    bool is_written = is_mutable(&subject->places, call->call->arguments[index].value) &&
                      may_write_parameter(analysis, callee, index);
    Span other = write.start || !is_written
                     ? write
                     : global_access_in(analysis, callee, place, ACCESS_BORROW);
    if (!other.start) return;
    error_at(subject->context, span_of(call, index),
             "%s is lent to `%s`, which also %s it as a global",
             place_text(&subject->places, place), callee->name, write.start ? "writes" : "borrows");
    note_at(subject->context, other, "it is %s here", write.start ? "written" : "borrowed");
}

static void check_call(Subject *subject, const MirInstruction *call) {
    const Places *places = &subject->places;
    for (uint32_t later = 0; later < call->call->count; later++) {
        Place *place = place_lent(places, call, later);
        if (place) check_global(subject, call, later);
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
