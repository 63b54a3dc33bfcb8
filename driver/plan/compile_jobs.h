/* One job for each source: clang's steps, writing to staged or temporary files. */
#ifndef LANGC_DRIVER_PLAN_COMPILE_JOBS_H
#define LANGC_DRIVER_PLAN_COMPILE_JOBS_H

#include "driver/plan/plan.h"

/* Fills in the plan's compiles, objects and settings. */
bool plan_compile_jobs(Plan *plan);

#endif
