#include "driver/run/pc.h"

#include "driver/run/emulator.h"
#include "driver/run/monitor.h"
#include "driver/run/text_screen.h"
#include "support/interrupt.h"
#include "support/report.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A reset ends as a program that aborts does in a shell. */
enum { STATUS_RUNNING = -1, STATUS_QEMU_GONE = -2, STATUS_RESET = 128 + SIGABRT };
enum { OURS, QEMUS };

typedef struct {
    const char *display; /* NULL for no window */
    int monitor_sockets[2], status_sockets[2];
    Monitor monitor;
    TextScreen screen; /* as last seen, because Ctrl-C ends QEMU before we could ask */
} Machine;

/* Left to itself, a QEMU that cannot open windows would listen for VNC. */
static const char *choose_display(Arena *arena, const char *qemu) {
    static const char *const displays[] = {"gtk", "sdl"};
    if (!process_setting("DISPLAY") && !process_setting("WAYLAND_DISPLAY")) return NULL;
    Program program = {0};
    STRINGS_ADD(arena, &program.words, qemu, "-display", "help");
    Captured captured;
    process_run(arena, &program, &captured);
    Strings offered = strings_split(arena, captured.output.data, "\n");
    for (size_t i = 0; i < COUNT_OF(displays); i++)
        if (strings_contain(offered, displays[i])) return displays[i];
    report_note("this QEMU cannot open a window; the package qemu-system-gui lets it");
    return NULL;
}

/* The status port is a console, not isa-debug-exit: that device can only give odd statuses, and
 * ends QEMU before the screen can be read. */
static Program command_for(Arena *arena, const char *qemu, const Launch *launch,
                           const Machine *machine) {
    Program program = {0};
    STRINGS_ADD(arena, &program.words, qemu, "-nodefaults", "-cpu", "max", "-vga", "std",
                "-display", machine->display ? machine->display : "none", "-serial", "stdio",
                "-no-reboot", "-no-shutdown", "-boot", "order=a", "-drive",
                text_format(arena, "if=floppy,format=raw,read-only=on,file.filename=%s",
                            emulator_option_value(arena, launch->path)));
    STRINGS_ADD(arena, &program.words, "-chardev",
                text_format(arena, "socket,id=monitor,fd=%d", machine->monitor_sockets[QEMUS]),
                "-mon", "monitor,mode=control", "-chardev",
                text_format(arena, "socket,id=status,fd=%d", machine->status_sockets[QEMUS]),
                "-device", "isa-debugcon,iobase=0xf4,chardev=status");
    /* Stopped until the monitor is open, or how a quick kernel ended would go unheard. */
    STRINGS_ADD(arena, &program.words, "-S");
    strings_add_all(arena, &program.words, launch->arguments);
    return program;
}

static pid_t start(const Program *program, const Machine *machine) {
    pid_t child = process_fork();
    if (child == 0) {
        fcntl(machine->monitor_sockets[QEMUS], F_SETFD, 0);
        fcntl(machine->status_sockets[QEMUS], F_SETFD, 0);
        process_become(program);
        _exit(STATUS_CANNOT_RUN);
    }
    if (child < 0) report_system_error("cannot start %s", program->words.items[0]);
    close(machine->monitor_sockets[QEMUS]);
    close(machine->status_sockets[QEMUS]);
    return child;
}

/* The hexadecimal value after a label in what `info registers` printed, or 0. */
static unsigned long long register_value(const char *registers, const char *label) {
    const char *found = strstr(registers, label);
    return found ? strtoull(found + strlen(label), NULL, 16) : 0;
}

static bool is_halted_for_good(const char *registers) {
    enum { INTERRUPTS_ON = 1 << 9 };
    return register_value(registers, "HLT=") && !(register_value(registers, "FL=") & INTERRUPTS_ON);
}

/* Whether it has stopped is asked first, so that what it wrote just before is not missed. */
static int look(Arena *arena, Machine *machine) {
    Monitor *monitor = &machine->monitor;
    unsigned char written = 0;
    const char *registers = monitor_ask(arena, monitor, "info registers");
    if (!registers) return STATUS_QEMU_GONE;
    bool was_reset = monitor->was_reset;
    bool is_over = monitor->was_turned_off || (!machine->display && is_halted_for_good(registers));
    bool has_status = recv(machine->status_sockets[OURS], &written, 1, MSG_DONTWAIT) == 1;
    if (!machine->display) text_screen_read(arena, monitor, &machine->screen);
    if (has_status) return written;
    if (was_reset) {
        report_error("the kernel reset the machine at 0x%llx, as an exception with no handler does",
                     register_value(registers, "IP="));
        return STATUS_RESET;
    }
    return is_over ? EXIT_SUCCESS : STATUS_RUNNING;
}

static int watch(Arena *arena, const Launch *launch, Machine *machine) {
    Monitor *monitor = &machine->monitor;
    if (!monitor_open(arena, machine->monitor_sockets[OURS], monitor)) return STATUS_QEMU_GONE;
    if (!strings_contain(launch->arguments, "-S")) monitor_ask(arena, monitor, "cont");
    Arena scratch = {0};
    int status = STATUS_RUNNING;
    while (status == STATUS_RUNNING && interrupt_wait(machine->status_sockets[OURS])) {
        status = look(&scratch, machine);
        arena_reuse(&scratch);
    }
    arena_release(&scratch);
    /* Not by a signal: QEMU would announce it, or leave the terminal raw. */
    monitor_ask(arena, monitor, "quit");
    return status;
}

static int run(Arena *arena, const char *qemu, const Launch *launch, Machine *machine) {
    Program program = command_for(arena, qemu, launch, machine);
    pid_t child = start(&program, machine);
    if (child < 0) return STATUS_CANNOT_RUN;
    int status = watch(arena, launch, machine);
    int ending = 0;
    waitpid(child, &ending, 0);
    monitor_close(&machine->monitor);
    text_screen_print(&machine->screen);
    if (status >= 0) return status;
    return ending == 0 ? EXIT_SUCCESS : STATUS_CANNOT_RUN;
}

int pc_boot(Arena *arena, const Launch *launch) {
    const char *name = text_format(arena, "qemu-system-%s", launch->target->architecture->qemu);
    const char *qemu = process_find(arena, name);
    if (!qemu) {
        report_error("booting %s needs %s, which is not on PATH", launch->path, name);
        report_help("install the package qemu-system-x86");
        return STATUS_CANNOT_RUN;
    }
    interrupt_defer();
    Machine *machine = ARENA_NEW(arena, Machine);
    machine->display = choose_display(arena, qemu);
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, machine->monitor_sockets) == 0 &&
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, machine->status_sockets) == 0)
        return run(arena, qemu, launch, machine);
    report_system_error("cannot make a connection to QEMU");
    return STATUS_CANNOT_RUN;
}
