/* Prints the functions of an executable in the order that a command first enters them.
 *
 *     trace_functions EXECUTABLE ARGUMENTS... < FUNCTIONS
 *
 * FUNCTIONS has a line "HEXADECIMAL-ADDRESS NAME" for each, by address. Every function gets a
 * breakpoint, which is removed when it is hit. Forks are followed. The executable must be x86_64
 * and not position-independent. */
#include "support/file.h"
#include "support/report.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BREAKPOINT = 0xCC };

typedef struct {
    uint64_t address;
    const char *name;
    unsigned char first_byte;
    bool entered;
} Function;

typedef VECTOR(Function) Functions;

static bool read_functions(Arena *arena, Functions *functions) {
    Bytes listing;
    if (!file_read(arena, "-", &listing)) return FAIL_SYSTEM("cannot read the symbols");
    Strings lines = strings_split(arena, listing.data, "\n");
    FOR_EACH (line, lines) {
        char *rest = NULL;
        uint64_t address = strtoull(*line, &rest, 16);
        bool is_alias =
            functions->count && functions->items[functions->count - 1].address == address;
        if (*rest && !is_alias)
            VECTOR_PUSH(arena, functions, {.address = address, .name = rest + 1});
    }
    return functions->count || FAIL("there are no functions in the symbols");
}

static bool set_breakpoints(Arena *arena, pid_t process, Functions functions) {
    off_t start = (off_t)functions.items[0].address;
    size_t size = functions.items[functions.count - 1].address + 1 - functions.items[0].address;
    unsigned char *code = arena_allocate(arena, size);
    int memory = open(text_format(arena, "/proc/%d/mem", process), O_RDWR);
    if (memory < 0) return FAIL_SYSTEM("cannot open the traced program");
    bool done = pread(memory, code, size, start) == (ssize_t)size;
    FOR_EACH (function, functions) {
        function->first_byte = code[function->address - (uint64_t)start];
        code[function->address - (uint64_t)start] = BREAKPOINT;
    }
    done = done && pwrite(memory, code, size, start) == (ssize_t)size;
    close(memory);
    return done || FAIL("cannot set breakpoints in the traced program");
}

static int compare_address(const void *key, const void *item) {
    uint64_t address = *(const uint64_t *)key;
    const Function *function = item;
    return (address > function->address) - (address < function->address);
}

/* Steps back over a breakpoint, if that is what stopped the process. */
static void pass_breakpoint(pid_t process, Functions functions) {
    struct user_regs_struct registers;
    if (ptrace(PTRACE_GETREGS, process, NULL, &registers) != 0) return;
    uint64_t address = --registers.rip;
    Function *function =
        bsearch(&address, functions.items, functions.count, sizeof(Function), compare_address);
    if (!function) return;
    if (!function->entered) puts(function->name);
    function->entered = true;
    long word = ptrace(PTRACE_PEEKTEXT, process, address, NULL);
    ptrace(PTRACE_POKETEXT, process, address, (word & ~0xFFL) | function->first_byte);
    ptrace(PTRACE_SETREGS, process, NULL, &registers);
}

static bool follow(pid_t first, Functions functions) {
    ptrace(PTRACE_SETOPTIONS, first, NULL,
           PTRACE_O_TRACEFORK | PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL);
    ptrace(PTRACE_CONT, first, NULL, NULL);
    for (;;) {
        int status = 0;
        pid_t process = waitpid(-1, &status, __WALL);
        if (process < 0 || (process == first && !WIFSTOPPED(status)))
            return process == first && status == 0;
        if (!WIFSTOPPED(status)) continue;
        long signal_number = WSTOPSIG(status);
        if (status >> 8 == SIGTRAP) pass_breakpoint(process, functions);
        ptrace(PTRACE_CONT, process, NULL,
               signal_number == SIGTRAP || signal_number == SIGSTOP ? 0 : signal_number);
    }
}

static bool trace(Arena *arena, char **command) {
    Functions functions = {0};
    if (!read_functions(arena, &functions)) return false;
    pid_t process = fork();
    if (process == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0) execv(command[0], command);
        report_system_error("cannot trace %s", command[0]);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    return process > 0 && waitpid(process, &status, 0) == process && WIFSTOPPED(status) &&
           set_breakpoints(arena, process, functions) && follow(process, functions);
}

int main(int count, char **arguments) {
    Arena arena = {0};
    return count > 1 && trace(&arena, arguments + 1) ? EXIT_SUCCESS : EXIT_FAILURE;
}
