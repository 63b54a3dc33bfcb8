/* The last job of -emit-llvm -r. */
#ifndef LANGC_DRIVER_PLAN_JOIN_JOB_H
#define LANGC_DRIVER_PLAN_JOIN_JOB_H

#include "driver/plan/plan.h"

bool plan_join_job(Plan *plan);

#endif
