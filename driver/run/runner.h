/* The command that runs a target's program on this machine. */
#ifndef LANGC_DRIVER_RUN_RUNNER_H
#define LANGC_DRIVER_RUN_RUNNER_H

#include "support/process.h"
#include "targets/binary.h"

/* As a shell has it. */
enum { STATUS_CANNOT_RUN = 126 };

typedef struct {
    const Target *target;
    const char *path;
    Bytes contents;
    Binary binary;
    Strings arguments;
    Strings library_folders; /* the user's own, searched first */
    const char *root;        /* the user's --sysroot, or NULL for langc's */
    bool is_temporary;       /* its folder is ours */
    bool is_host_build;      /* it was built against this machine's own libraries */
    bool is_boot_image;      /* for pc_boot; `binary` describes its kernel */
    bool is_without_layers;  /* as on a machine that lacks the added libraries */
} Launch;

/* Sets the path, contents and binary. What cannot be read is no kind of binary. */
Launch launch_of(Arena *arena, const char *path);
/* The target that suits a program best, by its header and by the libraries that it needs.
 * NULL after reporting. */
const Target *runner_guess_target(Arena *arena, const Launch *launch);
/* May leave interrupts deferred. */
bool runner_prepare(Arena *arena, const Launch *launch, Program *program);

#endif
