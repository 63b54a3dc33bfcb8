#include "driver/plan/join_job.h"

#include "compiler/codegen/join.h"
#include "driver/plan/input_check.h"
#include "support/file.h"
#include "support/report.h"
#include "targets/binary.h"

typedef struct {
    const Plan *plan;
    Strings modules;
    const char *output;
    bool as_text;
} Join;

static bool run_join(Arena *arena, const Job *job) {
    const Join *join = job->work;
    FOR_EACH (path, join->modules) {
        Bytes contents;
        if (!file_map(*path, &contents)) return FAIL_SYSTEM("cannot read %s", *path);
        if (binary_identify(contents).kind != BINARY_BITCODE) {
            report_error("%s is not bitcode, so -emit-llvm -r cannot join it", *path);
            return FAIL_HELP("assembly and machine code can only be linked: leave out -emit-llvm");
        }
        if (!input_check_binary(arena, join->plan, *path)) return false;
    }
    return modules_join(join->modules, join->output, join->as_text);
}

bool plan_join_job(Plan *plan) {
    Arena *arena = plan->arena;
    const Options *options = plan->options;
    Join *join = ARENA_NEW(arena, Join);
    *join = (Join){.plan = plan, .as_text = options->given[OPTION_ASSEMBLY]};
    size_t next_object = 0;
    FOR_EACH (operand, options->operands)
        if (operand->kind != OPERAND_WORD)
            strings_add(arena, &join->modules,
                        operand->kind == OPERAND_SOURCE ? plan->objects.items[next_object++]
                                                        : operand->text);
    const char *output = options->given[OPTION_OUTPUT];
    if (!output) output = join->as_text ? "a.ll" : "a.bc";
    join->output =
        staging_output(&plan->staging, output, join->as_text ? OUTPUT_ASSEMBLY : OUTPUT_BINARY);

    Strings command = {0};
    STRINGS_ADD(arena, &command, "llvm-link", "-o", join->output, join->as_text ? "-S" : NULL);
    strings_add_all(arena, &command, join->modules);
    Job job = {.tool = "LLVM",
               .activity = text_format(arena, "joining %s", output),
               .work = join,
               .run = run_join};
    VECTOR_PUSH(arena, &job.commands, command);
    VECTOR_PUSH(arena, &plan->last, job);
    return true;
}
