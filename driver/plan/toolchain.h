/* The target of a command, and the headers and libraries that go with it. */
#ifndef LANGC_DRIVER_PLAN_TOOLCHAIN_H
#define LANGC_DRIVER_PLAN_TOOLCHAIN_H

#include "driver/options/options.h"
#include "sysroots/store/layout.h"
#include "targets/target.h"

typedef enum {
    ORIGIN_HOST,     /* this machine's own headers and libraries */
    ORIGIN_STAND_IN, /* no -target, but this machine has no development files */
    ORIGIN_LANGC,
    ORIGIN_USER, /* --sysroot */
} Origin;

typedef struct {
    const Target *target;
    Origin origin;
    Layout layout;
    Strings unpinned_layers; /* left out because of langc.lock */
    const char *resources;   /* clang's own headers are in its include/ */
} Toolchain;

const Target *toolchain_target(Arena *arena, const Options *options);
bool toolchain_find(Arena *arena, const Options *options, const Target *target,
                    Toolchain *toolchain);

/* Clears the environment variables through which clang and lld would find the host's files. */
void toolchain_seal_environment(const Toolchain *toolchain);
/* Whether this is a cross build and the file is in one of the host's own library folders. */
bool toolchain_is_host_file(Arena *arena, const Toolchain *toolchain, const char *path);
/* Says how to get a library that is missing. `name` is as for -l, or NULL if not known. */
void toolchain_advise_on_library(Arena *arena, const Toolchain *toolchain, const char *name);
/* The folder to search in place of one that the user named: in a cross build, the host's own
 * header and library folders give way to the sysroot's, with a warning. */
const char *toolchain_guard_folder(Arena *arena, const Toolchain *toolchain, const char *folder);

#endif
