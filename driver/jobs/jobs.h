/* Running jobs, each in a forked process. Knows no policy.
 *
 * A fork without exec gives parallelism, survives a crash and frees the job's memory, at none of
 * the cost of starting LLVM again. */
#ifndef LANGC_DRIVER_JOBS_JOBS_H
#define LANGC_DRIVER_JOBS_JOBS_H

#include "driver/jobs/staging.h"

typedef struct Job Job;
struct Job {
    const char *tool;         /* "clang" */
    const char *activity;     /* "compiling a.c" */
    VECTOR(Strings) commands; /* what -### shows */
    size_t weight;            /* heavier jobs start first */
    bool unwinds;             /* it defers interrupts and has children: it is asked to stop */
    const void *work;
    bool leaves_process_usable; /* for another job */
    const Job *sequel;          /* if set, runs in the same process after a success */
    /* In the job's process. */
    bool (*run)(Arena *arena, const Job *job);
    /* If set, called after a failure with what the job wrote to standard error. */
    void (*advise)(Arena *arena, const Job *job, const char *errors);
};

typedef VECTOR(Job) Jobs;

/* Runs every job, even after one fails, and shows their output in the order of the list.
 * Interrupts must be deferred. No process is left when it returns. */
bool jobs_run(const Staging *staging, Jobs jobs, bool verbose);
/* Writes the job's commands to standard error, quoted as clang's -### does. */
void job_print(const Staging *staging, const Job *job, bool quote_all);

#endif
