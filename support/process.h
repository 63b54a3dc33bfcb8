/* Child processes. Commands are argument arrays; no shell ever sees them. */
#ifndef LANGC_SUPPORT_PROCESS_H
#define LANGC_SUPPORT_PROCESS_H

#include "support/text.h"
#include "support/vector.h"

#include <sys/types.h>

typedef struct {
    Strings words;
    const char *folder;     /* where to run; NULL for here */
    Strings settings;       /* NAME=VALUE, added to the environment */
    bool has_only_settings; /* nothing of our own environment is passed on */
    /* If set, process_run calls it now and then. */
    void (*tick)(const void *context);
    const void *context;
} Program;

typedef struct {
    Bytes output, errors;
} Captured;

/* fork() for a child that takes interrupts as usual and dies with its parent. */
pid_t process_fork(void);
/* An unnamed file that collects what a child writes, or -1. */
int process_open_capture(void);
/* Reads what was collected, and closes the descriptor. */
Bytes process_close_capture(Arena *arena, int descriptor);

/* The path of a program on PATH, or NULL. */
const char *process_find(Arena *arena, const char *name);
/* Replaces this process. Returns only to report failure. */
void process_become(const Program *program);
/* Runs a program to its end with no input, collecting its output. True if it exits with 0.
 * Interrupts must be deferred; one that arrives stops the program. */
bool process_run(Arena *arena, const Program *program, Captured *captured);
/* The same, but what a program that fails wrote to standard error is shown. */
bool process_run_or_tell(Arena *arena, const Program *program, Captured *captured);

/* The processors that this process may use. */
size_t process_core_count(void);
/* The value of an environment variable, or NULL if it is unset or empty. */
const char *process_setting(const char *name);

#endif
