#include "driver/run/emulator.h"

#include "support/interrupt.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>

Emulator emulator_for(Arena *arena, const Target *target) {
    const Architecture *architecture = target->architecture;
    if (target->platform->system == OS_WINDOWS)
        return (Emulator){"wine", architecture->bits == 32 ? "wine32" : "wine"};
    if (target->platform->system == OS_WASI) return (Emulator){"node", "nodejs"};
    if (target->board)
        return (Emulator){text_format(arena, "qemu-system-%s", architecture->qemu),
                          target->board->qemu_package};
    if (architecture == target_host()->architecture) return (Emulator){0};
    return (Emulator){text_format(arena, "qemu-%s", architecture->qemu), "qemu-user"};
}

static Captured ask_version(Arena *arena, const char *path) {
    Program program = {0};
    STRINGS_ADD(arena, &program.words, path, "--version");
    STRINGS_ADD(arena, &program.settings, "WINEDEBUG=fixme-all");
    Captured captured;
    interrupt_defer();
    process_run(arena, &program, &captured);
    return captured;
}

const char *emulator_find(Arena *arena, const Target *target, const char **lack) {
    const Architecture *architecture = target->architecture;
    Emulator emulator = emulator_for(arena, target);
    const char *path = process_find(arena, emulator.name);
    if (!path) path = process_find(arena, text_format(arena, "%s-static", emulator.name));
    *lack = emulator.name;
    if (path && architecture->oldest_qemu) {
        const char *version = strstr(ask_version(arena, path).output.data, "version ");
        *lack = text_format(arena, "%s %u or later", emulator.name, architecture->oldest_qemu);
        if (version && strtoul(version + strlen("version "), NULL, 10) < architecture->oldest_qemu)
            return NULL;
    }
    if (path && target->platform->system == OS_WINDOWS && architecture->bits == 32) {
        *lack = "wine32";
        if (strstr(ask_version(arena, path).errors.data, "wine32 is missing")) return NULL;
    }
    return path;
}

const char *emulator_option_value(Arena *arena, const char *text) {
    return text_replace(arena, text, ",", ",,");
}
