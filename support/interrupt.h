/* Ctrl-C and its kin, put off until temporary files and child processes are gone.
 *
 * There are no handlers. The signals stay blocked, long work asks whether one is waiting and
 * unwinds as it would from any failure, and unblocking them then ends the process in the way that
 * its parent expects. */
#ifndef LANGC_SUPPORT_INTERRUPT_H
#define LANGC_SUPPORT_INTERRUPT_H

#include <stdbool.h>
#include <sys/types.h>

void interrupt_defer(void);
bool interrupt_pending(void);
/* Sleeps until a child ends, `descriptor` (unless -1) is readable, a tenth of a second has passed,
 * or an interrupt is pending. Returns false for the last. */
bool interrupt_wait(int descriptor);
/* Hands a pending interrupt to a child, which decides what it means. */
void interrupt_pass_to(pid_t child);
/* Ends the deferral, and with it the process if an interrupt is pending. */
void interrupt_allow(void);

#endif
