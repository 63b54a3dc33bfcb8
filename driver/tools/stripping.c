#include "driver/tools/stripping.h"

#include "driver/tools/edit.h"
#include "driver/tools/output.h"
#include "support/file.h"
#include "support/report.h"

bool strip_file(Arena *arena, const char *input, const char *output, const char *debug_file) {
    Edits stripping = {0};
    VECTOR_PUSH(arena, &stripping.list, (Edit){.kind = EDIT_STRIP_ALL});
    Edit link = {.kind = EDIT_DEBUG_LINK};
    if (debug_file) {
        Edits keeping = {0};
        VECTOR_PUSH(arena, &keeping.list, (Edit){.kind = EDIT_ONLY_KEEP_DEBUG});
        if (!edit_write(arena, input, &keeping, debug_file)) return false;
        if (!file_map(debug_file, &link.contents)) return FAIL_SYSTEM("cannot read %s", debug_file);
        link.name = debug_file; /* LLVM keeps its last component, but reads it again for PE */
        VECTOR_PUSH(arena, &stripping.list, link);
    }
    bool succeeded =
        edit_write(arena, input, &stripping, output) &&
        (output_copy_permissions(input, output) || FAIL_SYSTEM("cannot write %s", output));
    if (debug_file) file_unmap(link.contents);
    return succeeded;
}
