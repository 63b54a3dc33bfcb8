/* The jobs that a command asks for. Making a plan writes nothing; carrying it out decides nothing.
 */
#ifndef LANGC_DRIVER_PLAN_PLAN_H
#define LANGC_DRIVER_PLAN_PLAN_H

#include "driver/jobs/jobs.h"
#include "driver/plan/toolchain.h"

typedef struct {
    Arena *arena;
    const Options *options;
    const Toolchain *toolchain;
    Staging staging;
    Jobs compiles;
    Strings objects; /* what each compile makes, for the last job */
    /* A front-end command, for the linker to read how the flags came out (-O, -mcpu). May be empty.
     */
    Strings settings;
    Strings libraries; /* the user's objects and libraries that the link reads */
    Map guarded_folders;
    Jobs last; /* the link or the join, if there is one */
} Plan;

/* Interrupts must be deferred from here until the plan has been carried out or dropped. */
bool plan_make(Arena *arena, const Options *options, const Toolchain *toolchain, Plan *plan);
/* toolchain_guard_folder, but once for each folder. */
const char *plan_guard_folder(Plan *plan, const char *folder);
void plan_print(const Plan *plan);
bool plan_carry_out(Plan *plan);

#endif
