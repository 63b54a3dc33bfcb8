/* How many jobs may run at once: the processors, LANGC_JOBS, and make's jobserver. */
#ifndef LANGC_DRIVER_JOBS_SLOTS_H
#define LANGC_DRIVER_JOBS_SLOTS_H

#include "support/vector.h"

typedef struct {
    Arena *arena;
    size_t limit, used;
    int tokens_in, tokens_out; /* the jobserver, or -1 */
    VECTOR(char) tokens;       /* make wants the same bytes back */
} Slots;

bool slots_open(Arena *arena, size_t job_count, Slots *slots);
/* Never waits. The first slot is always there. */
bool slots_take(Slots *slots);
void slots_give_back(Slots *slots);
/* What becomes readable when slots_take may succeed again without a job ending, or -1. */
int slots_descriptor(const Slots *slots);
void slots_close(Slots *slots);

#endif
