#include "compiler/jit/guard.h"

#include "compiler/context/diagnostics.h"

#include <fcntl.h>
#include <locale.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Context *context;
    jmp_buf escape;
} Guard;

static Guard *innermost;

static void report_crash(int signal_number) {
    signal(signal_number, SIG_DFL);
    if (!innermost) {
        raise(signal_number);
        return;
    }
    /* Not safe in a handler, but the process is lost anyway. The alarm is for a lock that is held.
     */
    alarm(5);
    fflush(stdout);
    error_at(innermost->context, innermost->context->running_unit,
             "this compile-time unit crashed: %s", strsignal(signal_number));
    if (signal_number == SIGSEGV)
        help(innermost->context, "it may have used a bad pointer, or recursed too deeply");
    _exit(EXIT_FAILURE);
}

static void report_exit(void) {
    if (!innermost) return;
    error_at(innermost->context, innermost->context->running_unit,
             "this compile-time unit ended the compiler");
    _exit(EXIT_FAILURE);
}

static void install_handlers(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};
    static char stack[1 << 17];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(
            signals[i],
            &(struct sigaction){.sa_handler = report_crash, .sa_flags = SA_ONSTACK | SA_NODEFER},
            NULL);
    atexit(report_exit);
}

bool guard_call(Context *context, Span unit, void (*function)(void *data), void *data) {
    static int folder;
    if (!folder) {
        folder = open(".", O_PATH | O_CLOEXEC);
        install_handlers();
    }
    Guard guard = {.context = context};
    Guard *outer = innermost;
    Span outer_unit = context->running_unit;
    Span outer_call = context->running_call;
    context->running_unit = context->running_call = unit;
    innermost = &guard;
    volatile bool has_returned = false;
    if (!setjmp(guard.escape)) {
        function(data);
        has_returned = true;
    }
    innermost = outer;
    context->running_unit = outer_unit;
    context->running_call = outer_call;
    /* The compiler reads paths and numbers by these. */
    setlocale(LC_ALL, "C");
    fflush(stdout);
    return (folder < 0 || fchdir(folder) == 0) && has_returned;
}

void guard_abandon(void) {
    longjmp(innermost->escape, 1);
}

void guard_fail(const char *message) {
    Context *context = innermost->context;
    fflush(stdout);
    error_at(context, context->running_call, "%s", message);
    note_at(context, context->running_unit, "in this compile-time unit");
    guard_abandon();
}
