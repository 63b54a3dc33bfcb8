#include "driver/run/emulator.h"

#include "support/process.h"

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

const char *emulator_path(Arena *arena, const Emulator *emulator) {
    const char *path = process_find(arena, emulator->name);
    return path ? path : process_find(arena, text_format(arena, "%s-static", emulator->name));
}
