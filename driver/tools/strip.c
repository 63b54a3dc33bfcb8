/* langc strip: removes symbols and debug information. */
#include "driver/commands/commands.h"
#include "driver/tools/edit.h"
#include "driver/tools/edit_flags.h"
#include "support/report.h"

static const Flag flags[] = {
    {"-o", "FILE", FLAG_OUTPUT, "write this, and leave the input as it is", NULL},
    {"-s --strip-all", NULL, EDIT_STRIP_ALL, "remove symbols and debug information (the default)",
     NULL},
    {"-g -S -d --strip-debug", NULL, EDIT_STRIP_DEBUG, "remove debug information", NULL},
};

static bool says_what_to_strip(const Edits *edits) {
    FOR_EACH (edit, edits->list)
        if (edit->kind <= EDIT_ONLY_KEEP_DEBUG || edit->kind == EDIT_STRIP_SYMBOL ||
            edit->kind == EDIT_DISCARD_LABELS)
            return true;
    return false;
}

static bool run(Arena *arena, const Invocation *invocation) {
    const char *output = invocation_get(invocation, FLAG_OUTPUT);
    if (!invocation->operands.count) return FAIL("strip needs a file");
    if (output && invocation->operands.count > 1) return FAIL("-o goes with one input only");
    Edits edits;
    if (!edits_from_flags(arena, invocation, &edits)) return false;
    if (!says_what_to_strip(&edits))
        VECTOR_PUSH(arena, &edits.list, (Edit){.kind = EDIT_STRIP_ALL});
    bool succeeded = true;
    Arena for_file = {0};
    FOR_EACH (input, invocation->operands) {
        succeeded &= edit_file(&for_file, *input, &edits, output,
                               invocation_get(invocation, FLAG_KEEP_DATES));
        arena_release(&for_file);
    }
    return succeeded;
}

int command_strip(Arena *arena, Strings words) {
    return binutil_main(arena, &(Binutil){"strip", "FILES", FLAGS(flags), edit_shared_flags(), run},
                        words);
}
