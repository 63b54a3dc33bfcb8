/* Since Linux 6.7 a user namespace can have its own binfmt_misc table, which takes no privilege. */
#include "driver/env/direct.h"

#include "driver/commands/tool_names.h"
#include "driver/run/emulator.h"
#include "support/file.h"
#include "support/report.h"

#include <elf.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#define TABLE "/proc/sys/fs/binfmt_misc"

/* The offset, bytes and mask by which the kernel knows one of the target's programs. */
static const char *pattern_for(Arena *arena, const Target *target) {
    if (target->platform->format == FORMAT_COFF) return "0:MZ:";
    if (target->platform->format == FORMAT_WASM) return "0:\\x00asm:";
    const Architecture *architecture = target->architecture;
    unsigned low = architecture->elf_machine & 0xffU;
    unsigned high = architecture->elf_machine >> 8U;
    /* Of the 13 bytes between the class and the machine, none is needed. */
    const char *any = text_replace(arena, ".............", ".", "\\x00");
    return text_format(arena, "0:\\x7fELF\\x%02x%s\\x%02x\\x%02x:%s%s\\xff\\xff",
                       architecture->bits == 64 ? ELFCLASS64 : ELFCLASS32, any,
                       architecture->big_endian ? high : low, architecture->big_endian ? low : high,
                       "\\xff\\xff\\xff\\xff\\xff", any);
}

static bool tell_kernel(const char *path, const char *text) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) return false;
    bool written = file_write_descriptor(file, text_bytes(text));
    close(file);
    return written;
}

static bool enter_namespaces(Arena *arena, int kinds, unsigned user, unsigned group) {
    const char *users = text_format(arena, "%u %u 1", user, geteuid());
    const char *groups = text_format(arena, "%u %u 1", group, getegid());
    return unshare(kinds) == 0 && tell_kernel("/proc/self/setgroups", "deny") &&
           tell_kernel("/proc/self/uid_map", users) && tell_kernel("/proc/self/gid_map", groups);
}

bool direct_running_enable(Arena *arena, const Target *target) {
    /* The kernel runs these already, and a rule for them would catch langc too. */
    if (!emulator_for(arena, target).name) return true;
    unsigned user = geteuid();
    unsigned group = getegid();
    const char *rule = text_format(arena, ":langc:M:%s:%s:", pattern_for(arena, target),
                                   tool_path(arena, target, "run"));
    /* The table belongs to the namespace's root. A second one, which inherits the table, gives the
     * command the user's own identity back. */
    if (enter_namespaces(arena, CLONE_NEWUSER | CLONE_NEWNS, 0, 0) &&
        mount("none", TABLE, "binfmt_misc", 0, NULL) == 0 && tell_kernel(TABLE "/register", rule) &&
        enter_namespaces(arena, CLONE_NEWUSER, user, group))
        return true;
    report_system_error("cannot have the kernel start programs for %s", target->name);
    return FAIL_HELP("that needs Linux 6.7 or later with binfmt_misc and user namespaces; without "
                     "them, put %s before each program",
                     tool_name(arena, target, "run"));
}
