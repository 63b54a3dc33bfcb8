/* The subcommands. Each takes the words after its name and returns the exit status. */
#ifndef LANGC_DRIVER_COMMANDS_COMMANDS_H
#define LANGC_DRIVER_COMMANDS_COMMANDS_H

#include "support/vector.h"

#include <stdlib.h>

typedef int Command(Arena *arena, Strings words);

Command command_cc, command_cxx, command_run, command_check, command_targets, command_sysroot,
    command_help, command_pkg_config, command_format, command_env, command_package;

Command command_ar, command_ranlib, command_dlltool, command_inspect, command_nm, command_size,
    command_strip, command_objcopy, command_objdump, command_ld, command_windres;

static inline int exit_status(bool succeeded) {
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
