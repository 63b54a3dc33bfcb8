#include "driver/jobs/slots.h"

#include "support/process.h"
#include "support/report.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A description of our own, so that O_NONBLOCK does not reach make or its other children. */
static int open_pipe(const char *path, int mode) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode)) return -1;
    return open(path, mode | O_NONBLOCK | O_CLOEXEC);
}

static void join_jobserver(Slots *slots, const char *address) {
    Arena *arena = slots->arena;
    const char *named = text_after(address, "fifo:");
    Strings ends = strings_split(arena, address, ",");
    if (named || ends.count == 2) {
        slots->tokens_in = open_pipe(
            named ? named : text_format(arena, "/proc/self/fd/%s", ends.items[0]), O_RDONLY);
        slots->tokens_out = open_pipe(
            named ? named : text_format(arena, "/proc/self/fd/%s", ends.items[1]), O_WRONLY);
    }
    /* make before 4.4 closes the pipe for ordinary commands, and expects them to run one job. */
    if (slots->tokens_in < 0 || slots->tokens_out < 0) slots->limit = 1;
}

static const char *jobserver_address(Arena *arena) {
    const char *flags = process_setting("MAKEFLAGS");
    const char *address = NULL;
    Strings words = strings_split(arena, flags ? flags : "", " ");
    FOR_EACH (word, words) {
        if (text_equal(*word, "--")) break; /* variables follow */
        if (text_starts_with(*word, "--jobserver-auth="))
            address = text_after(*word, "--jobserver-auth=");
    }
    return address;
}

bool slots_open(Arena *arena, size_t job_count, Slots *slots) {
    *slots = (Slots){.arena = arena, .limit = 1, .tokens_in = -1, .tokens_out = -1};
    if (job_count <= 1) return true;
    const char *setting = process_setting("LANGC_JOBS");
    char *end = NULL;
    long limit = setting ? strtol(setting, &end, 10) : (long)process_core_count();
    if (limit < 1 || (end && *end))
        return FAIL("LANGC_JOBS must be a number above 0, not '%s'", setting);
    slots->limit = (size_t)limit;
    const char *address = jobserver_address(arena);
    if (address) join_jobserver(slots, address);
    return true;
}

bool slots_take(Slots *slots) {
    if (slots->used == slots->limit) return false;
    if (slots->used > 0 && slots->tokens_in >= 0) {
        char token = 0;
        if (read(slots->tokens_in, &token, 1) != 1) return false;
        VECTOR_PUSH(slots->arena, &slots->tokens, token);
    }
    slots->used++;
    return true;
}

void slots_give_back(Slots *slots) {
    slots->used--;
    if (!slots->tokens.count) return;
    slots->tokens.count--;
    if (write(slots->tokens_out, &slots->tokens.items[slots->tokens.count], 1) != 1)
        report_warning("cannot give a job slot back to make");
}

int slots_descriptor(const Slots *slots) {
    return slots->used < slots->limit ? slots->tokens_in : -1;
}

void slots_close(Slots *slots) {
    if (slots->tokens_in >= 0) close(slots->tokens_in);
    if (slots->tokens_out >= 0) close(slots->tokens_out);
}
