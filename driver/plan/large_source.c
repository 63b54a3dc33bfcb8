#include "driver/plan/large_source.h"

#include "compiler/bridge/object_edits.h"
#include "compiler/codegen/split.h"
#include "compiler/pipeline/pipeline.h"
#include "driver/jobs/slots.h"
#include "support/file.h"
#include "support/process.h"
#include "support/report.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    const char *output;
    Strings parts, locals; /* once every part is made */
    bool is_helper;
} Work;

/* clang has opened the output by now, so a helper puts its own file in that descriptor's place. */
static bool take_over_output(const char *output, const char *path) {
    enum { DESCRIPTOR_LIMIT = 1024 };
    struct stat wanted;
    struct stat found;
    int own = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (own < 0 || stat(output, &wanted) != 0) return false;
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTOR_LIMIT; descriptor++)
        if (fstat(descriptor, &found) == 0 && found.st_dev == wanted.st_dev &&
            found.st_ino == wanted.st_ino)
            return dup2(own, descriptor) >= 0;
    return false;
}

/* Returns in each helper too. */
static bool run_helpers(Work *work, const Split *split, Strings paths, int messages) {
    Slots slots;
    if (!slots_open(work->arena, split->count, &slots)) return false;
    bool succeeded = true;
    for (size_t next = 0; next < split->count || slots.used;) {
        if (next == split->count || !slots_take(&slots)) {
            int status = 0;
            succeeded &= wait(&status) > 0 && status == 0;
            slots_give_back(&slots);
        } else if (process_fork() == 0) {
            work->is_helper = true;
            if (dup2(messages, STDERR_FILENO) < 0 ||
                !take_over_output(work->output, paths.items[next]))
                _exit(EXIT_FAILURE);
            split_keep(split, next);
            return true;
        } else {
            next++;
        }
    }
    slots_close(&slots);
    return succeeded;
}

/* If a helper fails or has anything to say, the module stays whole, and clang says it in order. */
static bool before_code(void *context, struct LLVMOpaqueModule *module) {
    Work *work = context;
    Split split = split_plan(work->arena, module);
    if (split.count == 1 || !file_is_regular(work->output)) return false;
    Strings paths = {0};
    while (paths.count < split.count)
        strings_add(work->arena, &paths,
                    pipeline_part_path(work->arena, work->output, paths.count + 1));
    int messages = process_open_capture();
    bool succeeded = messages >= 0 && run_helpers(work, &split, paths, messages);
    if (work->is_helper) return true;
    if (process_close_capture(work->arena, messages).size || !succeeded) {
        FOR_EACH (path, paths) unlink(*path);
        return false;
    }
    work->parts = paths;
    work->locals = split_locals(&split);
    split_keep(&split, split.count);
    return false;
}

static bool join(const Work *work) {
    const char *joined = pipeline_part_path(work->arena, work->output, 0);
    Edits edits = {0};
    FOR_EACH (name, work->locals)
        VECTOR_PUSH(work->arena, &edits.list, {EDIT_LOCALIZE_SYMBOL, .name = *name});
    /* Its symbol numbers are those of the parts. */
    VECTOR_PUSH(work->arena, &edits.list, {EDIT_REMOVE_SECTION, .name = ".llvm_addrsig"});
    Bytes contents;
    if (!pipeline_join_parts(work->arena, FORMAT_ELF, work->parts, joined)) return false;
    int descriptor =
        file_map(joined, &contents) ? open(work->output, O_WRONLY | O_TRUNC | O_CLOEXEC) : -1;
    unlink(joined);
    if (descriptor < 0) return FAIL_SYSTEM("cannot write %s", work->output);
    return bridge_edit_object(work->output, contents, &edits, descriptor) && close(descriptor) == 0;
}

/* Only ELF objects can be joined. Other processors, and AArch64 at -O3, reach the data that a
 * module defines by shorter code than that of another. */
static bool suits(const Target *target, Strings step) {
    return target->platform->system == OS_LINUX &&
           (target->architecture == &arch_x86_64 || target->architecture == &arch_aarch64) &&
           (strings_contain(step, "-O2") ||
            (strings_contain(step, "-O3") && target->architecture == &arch_x86_64)) &&
           !strings_have_prefix(step, "-mllvm -ftime -femulated-tls -fxray") &&
           pipeline_allows_parts(step);
}

bool compile_with_helpers(Arena *arena, const Target *target, Strings step, ClangInputs inputs) {
    if (!suits(target, step)) return bridge_compile(step, &inputs);
    Work work = {.arena = arena, .output = *strings_after(step, "-o")};
    inputs.before_code = before_code;
    inputs.context = &work;
    bool succeeded = bridge_compile(step, &inputs);
    if (work.is_helper) _exit(succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
    return succeeded && (!work.parts.count || join(&work));
}
