#include "driver/jobs/jobs.h"

#include "driver/jobs/slots.h"
#include "support/heap.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/report.h"
#include "support/stream.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    const Job *job;
    pid_t process;
    int output, errors; /* where the process writes, or -1 */
    Captured captured;
    int status;
    bool finished;
    bool *is_in_sequel; /* shared with the process; NULL if the job has none */
} Run;

typedef struct {
    const Staging *staging;
    bool verbose;
    Slots slots;
    Run *runs;   /* in the order of the jobs */
    Run **queue; /* in the order that they start */
    Run **running;
    size_t count, started, running_count, shown;
    bool failed, stopping;
} Runner;

static const char *quoted(Arena *arena, const char *word, bool always) {
    if (!always && *word && !strpbrk(word, " \t\n\"'\\$`")) return word;
    static const char *const escapes[] = {"\\\\", "\\\"", "\\$", "\\`"};
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        word = text_replace(arena, word, escapes[i] + 1, escapes[i]);
    return text_format(arena, "\"%s\"", word);
}

void job_print(const Staging *staging, const Job *job, bool quote_all) {
    Arena *arena = staging->arena;
    FOR_EACH (command, job->commands) {
        Strings words = {0};
        FOR_EACH (word, *command) strings_add(arena, &words, quoted(arena, *word, quote_all));
        fprintf(stderr, " %s\n", staging_final_paths(staging, strings_join(arena, words, " ")));
    }
}

static bool run_in_process(const Run *run) {
    Arena arena = {0};
    const Job *sequel = run->job->sequel;
    heap_use_huge_pages();
    if (dup2(run->errors, STDERR_FILENO) < 0 ||
        (run->output >= 0 && dup2(run->output, STDOUT_FILENO) < 0) ||
        !run->job->run(&arena, run->job))
        return false;
    if (sequel) *run->is_in_sequel = true;
    return !sequel || sequel->run(&arena, sequel);
}

static bool start(Runner *runner, Run *run) {
    /* A lone job has no one to take turns with, so what it prints needs no copy. */
    run->output = runner->count > 1 ? process_open_capture() : -1;
    run->errors = process_open_capture();
    bool ready = run->errors >= 0 && (run->output >= 0 || runner->count == 1);
    if (run->job->sequel)
        run->is_in_sequel =
            mmap(NULL, sizeof(bool), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    run->process = ready && run->is_in_sequel != MAP_FAILED ? process_fork() : -1;
    if (run->process < 0) return FAIL_SYSTEM("cannot start %s", run->job->activity);
    if (run->process == 0) _exit(run_in_process(run) ? EXIT_SUCCESS : EXIT_FAILURE);
    runner->running[runner->running_count++] = run;
    return true;
}

static void start_more(Runner *runner) {
    while (!runner->stopping && runner->started < runner->count && slots_take(&runner->slots)) {
        if (start(runner, runner->queue[runner->started++])) continue;
        slots_give_back(&runner->slots);
        runner->stopping = true;
    }
}

/* Collects the jobs that have ended; when stopping, that is all of them. */
static bool collect(Runner *runner) {
    size_t before = runner->running_count;
    for (size_t i = before; i-- > 0;) {
        Run *run = runner->running[i];
        if (runner->stopping) kill(run->process, run->job->unwinds ? SIGTERM : SIGKILL);
        if (waitpid(run->process, &run->status, runner->stopping ? 0 : WNOHANG) == 0) continue;
        run->captured.output = process_close_capture(runner->staging->arena, run->output);
        run->captured.errors = process_close_capture(runner->staging->arena, run->errors);
        run->finished = true;
        runner->running[i] = runner->running[--runner->running_count];
        slots_give_back(&runner->slots);
    }
    return runner->running_count < before;
}

static void report_signal(const Job *job, int signal_number) {
    if (signal_number == SIGPIPE) return; /* the reader has seen enough */
    bool crashed = signal_number == SIGSEGV || signal_number == SIGILL ||
                   signal_number == SIGABRT || signal_number == SIGFPE ||
                   signal_number == SIGTRAP || signal_number == SIGBUS;
    report_error("%s %s while %s: %s", job->tool, crashed ? "crashed" : "was stopped",
                 job->activity, strsignal(signal_number));
    if (signal_number == SIGBUS) report_help("the disk may be full");
    else if (signal_number == SIGKILL)
        report_help("memory may have run out; LANGC_JOBS=1 runs one job at a time");
    else if (crashed)
        report_help("unless an input is damaged or nested very deeply, this is a bug in %s; -### "
                    "shows the command",
                    job->tool);
}

static void show(Runner *runner, const Run *run) {
    if (runner->verbose) job_print(runner->staging, run->job, false);
    Bytes raw = run->captured.errors;
    char *text = text_slice(runner->staging->arena, raw.data, raw.size);
    /* A tool may quote a damaged input, and a NUL would hide the rest. */
    for (size_t i = 0; i < raw.size; i++)
        if (!text[i]) text[i] = '?';
    const char *errors = staging_plain_paths(runner->staging, text);
    stream_write(STDERR_FILENO, text_bytes(errors));
    if (!stream_write(STDOUT_FILENO, run->captured.output)) {
        if (errno != EPIPE) report_system_error("cannot write to standard output");
        runner->failed = true;
    }
    if (run->status == 0) return;
    runner->failed = true;
    const Job *job = run->is_in_sequel && *run->is_in_sequel ? run->job->sequel : run->job;
    if (WIFSIGNALED(run->status)) report_signal(job, WTERMSIG(run->status));
    else if (job->advise) job->advise(runner->staging->arena, job, errors);
}

static int heaviest_first(const void *left, const void *right) {
    const Job *first = (*(Run *const *)left)->job;
    const Job *second = (*(Run *const *)right)->job;
    if (first->weight != second->weight) return first->weight > second->weight ? -1 : 1;
    return first < second ? -1 : 1;
}

static void run_to_end(Runner *runner) {
    for (start_more(runner); runner->running_count; start_more(runner)) {
        bool progressed = collect(runner);
        /* Ctrl-C reaches the jobs too, and their deaths are not worth reporting. */
        runner->stopping |= interrupt_pending();
        while (!runner->stopping && runner->shown < runner->count &&
               runner->runs[runner->shown].finished)
            show(runner, &runner->runs[runner->shown++]);
        if (progressed || runner->stopping) continue;
        interrupt_wait(runner->started < runner->count ? slots_descriptor(&runner->slots) : -1);
    }
}

bool jobs_run(const Staging *staging, Jobs jobs, bool verbose) {
    Arena *arena = staging->arena;
    Runner runner = {.staging = staging, .verbose = verbose, .count = jobs.count};
    if (!slots_open(arena, jobs.count, &runner.slots)) return false;
    runner.runs = arena_allocate(arena, jobs.count * sizeof(Run));
    runner.queue = (Run **)arena_allocate(arena, jobs.count * sizeof(Run *));
    runner.running = (Run **)arena_allocate(arena, jobs.count * sizeof(Run *));
    for (size_t i = 0; i < jobs.count; i++) {
        runner.runs[i].job = &jobs.items[i];
        runner.queue[i] = &runner.runs[i];
    }
    /* A large file that started last would leave the other processors idle. */
    if (runner.slots.limit > 1)
        qsort((void *)runner.queue, jobs.count, sizeof(Run *), heaviest_first);
    run_to_end(&runner);
    slots_close(&runner.slots);
    return !runner.failed && !runner.stopping;
}
