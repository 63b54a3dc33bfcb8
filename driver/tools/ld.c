/* langc ld.lld: lld with its own command line, for builds that call the linker directly. */
#include "compiler/bridge/bridge.h"
#include "driver/commands/commands.h"
#include "driver/jobs/jobs.h"
#include "driver/plan/toolchain.h"
#include "driver/tools/tool.h"
#include "support/interrupt.h"
#include "support/process.h"

static const char *emulation_of(const Target *target) {
    const char *const emulations[] = {[FORMAT_ELF] = target->architecture->elf_emulation,
                                      [FORMAT_COFF] = target->architecture->coff_emulation,
                                      [FORMAT_WASM] = target->architecture->name};
    return emulations[target->platform->format];
}

/* The last -m decides, as in lld. */
static LinkerFlavour flavour_of(Strings words) {
    LinkerFlavour flavour = LINKER_ELF;
    FOR_EACH (word, words) {
        const char *name = text_equal(*word, "-m") ? word[1] : text_after(*word, "-m");
        if (!name) continue;
        if (text_is_one_of(name, "i386pe i386pep thumb2pe arm64pe arm64ecpe arm64xpe"))
            flavour = LINKER_MINGW;
        else if (text_is_one_of(name, "wasm32 wasm64")) flavour = LINKER_WASM;
        else if (name == word[1] || text_starts_with(name, "elf")) flavour = LINKER_ELF;
    }
    return flavour;
}

static bool run_linker(Arena *arena, const Job *job) {
    (void)arena;
    return bridge_link(*(const LinkerFlavour *)job->work, job->commands.items[0]);
}

int command_ld(Arena *arena, Strings words) {
    const Target *target = NULL;
    Strings given = {0};
    Strings expanded = {0};
    if (!tool_take_target(arena, &words, &target)) return EXIT_FAILURE;
    if (target) STRINGS_ADD(arena, &given, "-m", emulation_of(target));
    strings_add_all(arena, &given, words);
    if (!bridge_expand_response_files(arena, given, &expanded, NULL)) return EXIT_FAILURE;
    LinkerFlavour flavour = flavour_of(expanded);
    Strings command = {0};
    strings_add(arena, &command, "ld.lld");
    /* lld would write the time of day. */
    if (flavour == LINKER_MINGW && !process_setting("SOURCE_DATE_EPOCH"))
        strings_add(arena, &command, "--no-insert-timestamp");
    strings_add_all(arena, &command, expanded);

    toolchain_seal_environment(&(Toolchain){.origin = ORIGIN_STAND_IN});
    Job job = {.tool = "lld", .activity = "linking", .work = &flavour, .run = run_linker};
    VECTOR_PUSH(arena, &job.commands, command);
    Staging staging = staging_new(arena);
    interrupt_defer();
    return exit_status(jobs_run(&staging, (Jobs){.items = &job, .count = 1}, false));
}
