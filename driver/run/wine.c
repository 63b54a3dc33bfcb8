#include "driver/run/wine.h"

#include "driver/run/wine_libraries.h"
#include "support/digest.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <unistd.h>

static void set_unless_set(Arena *arena, Program *program, const char *name, const char *value) {
    if (!process_setting(name))
        strings_add(arena, &program->settings, text_format(arena, "%s=%s", name, value));
}

/* The first wine process sets up the prefix, with messages, and starts services that hold on to its
 * streams for seconds after it ends. So that process is one of ours. */
static bool start_wine(Arena *arena, const Program *wine, const char *prefix) {
    Program first = {.settings = wine->settings};
    STRINGS_ADD(arena, &first.words, wine->words.items[0], "cmd", "/c", "exit");
    interrupt_defer();
    int lock = folder_make(arena, prefix) ? file_lock(path_join(arena, prefix, ".langc-lock")) : -1;
    if (lock < 0) return FAIL_SYSTEM("cannot use %s as wine's prefix", prefix);
    Captured captured;
    /* Now and then wine fails to start and says nothing, and this run has no effect to repeat. */
    bool started =
        process_run(arena, &first, &captured) || process_run_or_tell(arena, &first, &captured);
    close(lock);
    if (started) return true;
    report_error("wine does not start in the prefix %s", prefix);
    return FAIL_HELP("delete that folder, or set WINEPREFIX to another");
}

static bool has_32_bit_half(Arena *arena, const char *prefix) {
    const char *folder = path_join(arena, prefix, "drive_c/windows/syswow64");
    return !folder_exists(folder) || file_exists(path_join(arena, folder, "kernel32.dll"));
}

static bool locale_is_plain(void) {
    static const char *const settings[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (process_setting(settings[i]))
            return text_is_one_of(process_setting(settings[i]), "C POSIX");
    return true;
}

bool wine_prepare(Arena *arena, const Launch *launch, Program *program) {
    const char *prefix = process_setting("WINEPREFIX");
    /* One for each wine: a prefix suits only the version and the widths that made it. */
    const char *real = file_real_path(arena, program->words.items[0]);
    const char *which = digest_of_bytes(arena, text_bytes(real ? real : program->words.items[0]));
    if (!prefix) prefix = cache_path(arena, text_format(arena, "wine/%.8s", which));
    if (!prefix) return FAIL("there is no place for wine's prefix: set WINEPREFIX or HOME");
    /* Debian's wine finds its server through TMPDIR, and two servers must not share a prefix. */
    if (!process_setting("WINEPREFIX"))
        STRINGS_ADD(arena, &program->settings, text_format(arena, "WINEPREFIX=%s", prefix),
                    text_format(arena, "TMPDIR=%s", prefix));
    /* In the C locale wine garbles every name and argument that is not ASCII. */
    if (locale_is_plain()) STRINGS_ADD(arena, &program->settings, "LC_ALL=C.UTF-8");
    /* A missing DLL is the one thing that wine must still say. */
    set_unless_set(arena, program, "WINEDEBUG", "-all,err+module");
    /* No offer to install .NET or a browser, no desktop menu entries, and no dialog after a crash.
     */
    static const char quiet[] = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=";
    set_unless_set(arena, program, "WINEDLLOVERRIDES", quiet);
    if (!start_wine(arena, program, prefix)) return false;
    if (launch->target->architecture->bits == 32 && !has_32_bit_half(arena, prefix)) {
        report_error("this wine cannot run 32-bit programs");
        return FAIL_HELP("install the package wine32, then delete the prefix %s", prefix);
    }
    const char *chosen = process_setting("WINEDLLOVERRIDES");
    const char *path = wine_find_libraries(arena, launch, prefix, chosen ? chosen : quiet, program);
    STRINGS_ADD(arena, &program->words, path);
    return path != NULL;
}
