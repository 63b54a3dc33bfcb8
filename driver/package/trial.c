/* --test: running each program as a user who has unpacked the release would. */
#include "driver/package/steps.h"

#include "driver/run/runner.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A copy, because $ORIGIN sees through links and a program may write to its data. */
static bool unpack_entry(Arena *arena, const Edition *edition, const Entry *entry) {
    const char *path = edition_path(arena, edition, "trial", entry->place);
    if (!path) return false;
    if (entry->link) return symlink(entry->link, path) == 0 || FAIL_SYSTEM("cannot write %s", path);
    Bytes contents;
    if (!file_map(entry->source, &contents)) return FAIL_SYSTEM("cannot read %s", entry->source);
    bool copied =
        (file_write(path, contents) && (entry->role == ENTRY_DATA || chmod(path, 0755) == 0)) ||
        FAIL_SYSTEM("cannot write %s", path);
    file_unmap(contents);
    return copied && !interrupt_pending();
}

/* As the launcher would on a machine of the target's own, where it could find a langc or lli. */
static void prepare_bitcode(Arena *arena, const Edition *edition, const char *module,
                            Program *program) {
    STRINGS_ADD(arena, &program->words, installation_executable(arena), "run");
    strings_add_all(arena, &program->words, edition->bitcode_flags);
    STRINGS_ADD(arena, &program->words, module, "--");
    strings_add_all(arena, &program->words, edition->settings.values[SETTING_TEST_ARGUMENTS]);
}

static bool try_program(Arena *arena, const Edition *edition, const char *top, const char *place) {
    const char *path = path_join(arena, top, place);
    bool is_windows = edition->target->platform->system == OS_WINDOWS;
    const char *module =
        text_format(arena, "%s.bc", is_windows ? path_with_extension(arena, path, "") : path);
    Launch launch = launch_of(arena, path);
    launch.target = edition->target;
    launch.arguments = edition->settings.values[SETTING_TEST_ARGUMENTS];
    launch.is_without_layers = true;
    Program program = {.folder = top};
    if (edition->is_bitcode && file_exists(module))
        prepare_bitcode(arena, edition, module, &program);
    else if (!runner_prepare(arena, &launch, &program)) return false;
    Captured captured;
    if (process_run(arena, &program, &captured)) return true;
    if (interrupt_pending()) return false;
    fprintf(stderr, "%s%s", captured.output.data, captured.errors.data);
    report_error("%s failed its test: it did not end with status 0", place);
    if (!launch.arguments.count)
        report_help("--test-argument gives it arguments, such as --version");
    return false;
}

bool trial_run(Arena *arena, const Edition *edition) {
    static const char *const search_paths[] = {"LD_LIBRARY_PATH", "LD_PRELOAD", "WINEPATH"};
    for (size_t i = 0; i < COUNT_OF(search_paths); i++) unsetenv(search_paths[i]);
    FOR_EACH (entry, edition->contents.entries)
        if (!unpack_entry(arena, edition, *entry)) return false;
    const char *top = file_real_path(arena, path_join(arena, edition->scratch, "trial"));
    size_t tried = 0;
    FOR_EACH (entry, edition->contents.entries) {
        if ((*entry)->role != ENTRY_PROGRAM) continue;
        if (!try_program(arena, edition, top, (*entry)->place)) return false;
        tried++;
    }
    return tried || FAIL("--test found no program to run");
}
