/* The link job: lld's command line, made here from start to end, and the checks around it. */
#ifndef LANGC_DRIVER_LINK_LINK_H
#define LANGC_DRIVER_LINK_LINK_H

#include "driver/plan/plan.h"

bool plan_link_job(Plan *plan);

#endif
