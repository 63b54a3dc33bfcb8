/* Questions to a running QEMU, in its JSON protocol, QMP. */
#ifndef LANGC_DRIVER_RUN_MONITOR_H
#define LANGC_DRIVER_RUN_MONITOR_H

#include "support/text.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    bool was_reset, was_turned_off; /* by the guest, as of the last answer */
} Monitor;

/* Takes over a socket whose other end QEMU has. False if QEMU does not answer. */
bool monitor_open(Arena *arena, int socket, Monitor *monitor);
/* What a command of the human monitor prints; NULL once QEMU is gone. */
const char *monitor_ask(Arena *arena, Monitor *monitor, const char *command);
void monitor_close(Monitor *monitor);

#endif
