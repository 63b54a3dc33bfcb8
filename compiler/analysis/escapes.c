/* A reference cannot be stored or bound again, so being returned is the one way for it to outlive
 * its storage. */
#include "compiler/analysis/passes.h"

static const Place *local_behind(Referent target) {
    const Place *root = target.place ? target.place->root : NULL;
    if (!root || root->kind == PLACE_LOCAL) return root;
    /* A pointer from a call's result may well be to memory that a local only points to. */
    if (target.is_raw) return NULL;
    FOR_EACH (anchor, root->anchors)
        if ((*anchor)->root->kind == PLACE_LOCAL) return (*anchor)->root;
    return NULL;
}

void check_escapes(Subject *subject) {
    const Type *result = subject->function->type->element;
    if (!type_is_address(result)) return;
    FOR_EACH (instruction, subject->function->code) {
        if (instruction->operation != MIR_RETURN && instruction->operation != MIR_RESULT) continue;
        Referent target = subject->places.targets[instruction->a];
        const Place *local = local_behind(target);
        if (!local) continue;
        error_at(subject->context, instruction->span,
                 "this %s a %s to %s, which does not outlive the function",
                 target.place->root == local ? "returns" : "may return",
                 result->kind == TYPE_POINTER ? "pointer" : "reference",
                 place_text(&subject->places, local));
        note_at(subject->context, local->span, "its storage is made here");
        help(subject->context,
             "return the value itself, or take the storage as a reference parameter");
    }
}
