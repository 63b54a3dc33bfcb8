/* Picks the subcommand. The only place where langc's own process ends. */
#include "driver/commands/commands.h"
#include "driver/commands/tool_names.h"
#include "support/interrupt.h"
#include "support/report.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *name;
    Command *run;
} subcommands[] = {
    {"cc", command_cc},           {"c++", command_cxx},         {"run", command_run},
    {"targets", command_targets}, {"sysroot", command_sysroot}, {"pkg-config", command_pkg_config},
    {"help", command_help},       {"ar", command_ar},           {"ranlib", command_ranlib},
    {"dlltool", command_dlltool}, {"check", command_check},     {"fmt", command_format},
    {"env", command_env},         {"inspect", command_inspect}, {"nm", command_nm},
    {"size", command_size},       {"strip", command_strip},     {"objcopy", command_objcopy},
    {"objdump", command_objdump}, {"ld.lld", command_ld},       {"windres", command_windres},
    {"package", command_package},
};

static int dispatch(Arena *arena, Strings words) {
    for (size_t i = 0; words.count && i < COUNT_OF(subcommands); i++)
        if (text_equal(words.items[0], subcommands[i].name))
            return subcommands[i].run(arena, strings_skip(words, 1));
    return command_cc(arena, words);
}

/* If a standard stream is closed, the next file opened would take its place. */
static void reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) return;
}

int main(int count, char **arguments) {
    reserve_standard_streams();
    Arena arena = {0};
    Strings words = {0};
    bool is_named = !count || tool_name_read(&arena, arguments[0], &words);
    if (count) strings_add_array(&arena, &words, (const char *const *)arguments + 1);
    int status = is_named ? dispatch(&arena, words) : EXIT_FAILURE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        if (errno != EPIPE) report_system_error("cannot write to standard output");
        status = EXIT_FAILURE;
    }
    interrupt_allow();
    /* LLVM's static destructors would only free what the system is about to. */
    _exit(status);
}
