/* Compiling a Windows resource script: clang preprocesses it, the bundled GNU windres makes a .res
 * file of that, and LLVM makes an object of the .res file. */
#ifndef LANGC_DRIVER_PLAN_RESOURCE_JOB_H
#define LANGC_DRIVER_PLAN_RESOURCE_JOB_H

#include "driver/plan/plan.h"

/* What only `langc windres` has flags for. */
typedef struct {
    const Architecture *architecture;
    unsigned code_page;   /* or 0 */
    const char *language; /* in hexadecimal, or NULL */
    bool wants_res;
} ResourceSettings;

/* Turns a job that would compile the script as C into one that compiles it as it is. */
bool resource_job_adopt(Plan *plan, const char *caseless_folder, Job *job);
void resource_job_configure(Arena *arena, Job *job, ResourceSettings settings);

/* GNU windres only reads what a program prints. It is given `langc windres` with this flag, which
 * calls resource_job_feed to print the finished text. */
#define RESOURCE_FEED_FLAG "--feed"
bool resource_job_feed(Arena *arena);

#endif
