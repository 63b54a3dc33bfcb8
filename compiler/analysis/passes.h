/* The passes, one to a file, and what they share. */
#ifndef LANGC_COMPILER_ANALYSIS_PASSES_H
#define LANGC_COMPILER_ANALYSIS_PASSES_H

#include "compiler/analysis/analysis.h"
#include "compiler/analysis/flow.h"
#include "compiler/analysis/places.h"
#include "compiler/context/diagnostics.h"

struct Analysis {
    MirModule *module;
    Arena scratch; /* for one function */
    /* What summaries.c has found, which more functions may outdate. */
    Arena summary_arena;
    size_t global_count;
    PointerMap summaries;
    Map writers;
    unsigned depth;
    VECTOR(const MirGlobal *) unsettled; /* their summaries may rest on unfinished ones */
    bool has_recursed, has_learnt;
};

/* The function being checked. */
typedef struct {
    Analysis *analysis;
    Context *context;
    Arena *arena;
    MirGlobal *function;
    const MirInstruction *code;
    Flow flow;
    Places places;
} Subject;

/* A path that ends without its `return`. Also finds out whether the function ever returns. */
void check_returns(Subject *subject);
/* A warning for code that nothing leads to. */
void check_reachability(Subject *subject);
/* A reference or pointer to the function's own storage, as its result. */
void check_escapes(Subject *subject);
/* One call with two references that overlap, where either is mutable. */
void check_arguments(Subject *subject);
/* A place that is written while it is borrowed. */
void check_borrows(Subject *subject);
/* A read of `undef` storage that no path has written. */
void check_unset(Subject *subject);

#endif
