#include "support/process.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATUS_NOT_STARTED = 127 };

pid_t process_fork(void) {
    pid_t parent = getpid();
    fflush(stdout);
    report_in_colour();
    pid_t child = fork();
    if (child != 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(STATUS_NOT_STARTED);
    interrupt_allow();
    return 0;
}

int process_open_capture(void) {
    return memfd_create("langc-output", MFD_CLOEXEC);
}

Bytes process_close_capture(Arena *arena, int descriptor) {
    Bytes collected = {"", 0};
    if (descriptor < 0) return collected;
    if (lseek(descriptor, 0, SEEK_SET) == 0) file_read_descriptor(arena, descriptor, &collected);
    close(descriptor);
    return collected;
}

const char *process_find(Arena *arena, const char *name) {
    const char *search = process_setting("PATH");
    Strings folders = strings_split(arena, search ? search : "", ":");
    FOR_EACH (folder, folders) {
        const char *path = path_join(arena, *folder, name);
        if (access(path, X_OK) == 0 && file_is_regular(path)) return path;
    }
    return NULL;
}

void process_become(const Program *program) {
    if (program->has_only_settings) clearenv();
    FOR_EACH (setting, program->settings) putenv((char *)*setting);
    fflush(stdout);
    if (!program->folder || chdir(program->folder) == 0)
        execv(program->words.items[0], (char *const *)program->words.items);
    report_system_error("cannot run %s", program->words.items[0]);
}

static bool wait_for_success(const Program *program, pid_t child) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (program->tick) program->tick(program->context);
        if (interrupt_wait(-1)) continue;
        kill(-child, SIGKILL);
        waitpid(child, &status, 0);
        return false;
    }
    return status == 0;
}

bool process_run(Arena *arena, const Program *program, Captured *captured) {
    int output = process_open_capture();
    int errors = process_open_capture();
    pid_t child = output >= 0 && errors >= 0 ? process_fork() : -1;
    if (child < 0) report_system_error("cannot start %s", program->words.items[0]);
    /* A group of its own lets an interrupt stop the program's helpers too. Both sides ask for it,
     * because either may run first. */
    if (child >= 0) setpgid(child, child);
    if (child == 0) {
        int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
        if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
            dup2(errors, STDERR_FILENO) >= 0)
            process_become(program);
        _exit(STATUS_NOT_STARTED);
    }
    bool succeeded = child > 0 && wait_for_success(program, child);
    captured->output = process_close_capture(arena, output);
    captured->errors = process_close_capture(arena, errors);
    return succeeded;
}

bool process_run_or_tell(Arena *arena, const Program *program, Captured *captured) {
    if (process_run(arena, program, captured)) return true;
    progress_clear();
    if (!interrupt_pending()) fputs(captured->errors.data, stderr);
    return false;
}

size_t process_core_count(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return (size_t)CPU_COUNT(&allowed);
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

const char *process_setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}
