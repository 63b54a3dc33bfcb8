#include "support/interrupt.h"

#include "support/arena.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

static struct {
    bool active;
    sigset_t original_mask;
    int interrupts; /* polled without reading, so that the signal stays pending */
    int children;
} deferral;

void interrupt_defer(void) {
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    if (deferral.active) return;
    sigset_t blocked;
    sigprocmask(SIG_SETMASK, NULL, &deferral.original_mask);
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        /* Whoever started us with a signal ignored (nohup) or blocked wants it to have no effect.
         */
        struct sigaction action;
        sigaction(interrupts[i], NULL, &action);
        if (action.sa_handler != SIG_IGN && !sigismember(&deferral.original_mask, interrupts[i]))
            sigaddset(&blocked, interrupts[i]);
    }
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    /* An inherited SIG_IGN would discard exit statuses. */
    signal(SIGCHLD, SIG_DFL);
    deferral.interrupts = signalfd(-1, &blocked, SFD_CLOEXEC);
    deferral.children = signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK);
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    deferral.active = true;
}

bool interrupt_pending(void) {
    struct pollfd watched = {.fd = deferral.interrupts, .events = POLLIN};
    return deferral.active && poll(&watched, 1, 0) > 0;
}

bool interrupt_wait(int descriptor) {
    struct pollfd watched[] = {{.fd = deferral.interrupts, .events = POLLIN},
                               {.fd = deferral.children, .events = POLLIN},
                               {.fd = descriptor, .events = POLLIN}};
    poll(watched, COUNT_OF(watched), 100);
    struct signalfd_siginfo ended;
    while (watched[1].revents && read(deferral.children, &ended, sizeof ended) > 0) continue;
    return !watched[0].revents;
}

void interrupt_pass_to(pid_t child) {
    struct signalfd_siginfo received;
    /* One that the terminal sent has reached the child already. */
    if (read(deferral.interrupts, &received, sizeof received) > 0 && received.ssi_code != SI_KERNEL)
        kill(child, (int)received.ssi_signo);
}

void interrupt_allow(void) {
    if (!deferral.active) return;
    deferral.active = false;
    close(deferral.interrupts);
    close(deferral.children);
    sigprocmask(SIG_SETMASK, &deferral.original_mask, NULL);
}
