/* langc pkg-config: pkgconf, shown one target's libraries and nothing else. */
#include "driver/commands/arguments.h"
#include "driver/commands/commands.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "sysroots/store/layout.h"
#include "sysroots/store/lock.h"
#include "sysroots/store/store.h"
#include "targets/triple.h"

static const char *take_target(Arena *arena, Strings words, Strings *rest) {
    const char *spelling = NULL;
    while (words.count) {
        size_t taken = words_read_target(words, &spelling);
        if (!taken) strings_add(arena, rest, words.items[0]);
        words = strings_skip(words, taken ? taken : 1);
    }
    return spelling;
}

static const char *search_path(Arena *arena, const Sysroot *sysroot, const Layout *layout) {
    Strings folders = {0};
    FOR_EACH (folder, layout->library_folders)
        strings_add(arena, &folders, path_join(arena, *folder, "pkgconfig"));
    FOR_EACH (layer, sysroot->layers)
        strings_add(arena, &folders, path_join(arena, *layer, "usr/share/pkgconfig"));
    return strings_join(arena, folders, ":");
}

/* langc searches these folders anyway. Leaving them out keeps $(langc pkg-config ...) working when
 * their paths have spaces. Each is listed as a .pc file in each place would write it. */
static const char *as_written(Arena *arena, const Sysroot *sysroot, Strings searched) {
    static const char *const places[] = {"lib/pkgconfig/../..", "share/pkgconfig/../.."};
    Strings spellings = {0};
    FOR_EACH (layer, sysroot->layers) {
        const char *prefix = path_join(arena, *layer, "usr");
        const char *multiarch = sysroot->target->architecture->multiarch;
        FOR_EACH (folder, searched) {
            const char *rest = path_below(*folder, prefix);
            for (size_t i = 0; rest && i < COUNT_OF(places); i++)
                strings_add(arena, &spellings,
                            text_format(arena, "%s/%s/%s", prefix, places[i], rest));
            if (rest && multiarch)
                strings_add(
                    arena, &spellings,
                    text_format(arena, "%s/lib/%s/pkgconfig/../../../%s", prefix, multiarch, rest));
        }
    }
    return strings_join(arena, spellings, ":");
}

int command_pkg_config(Arena *arena, Strings words) {
    Program program = {0};
    STRINGS_ADD(arena, &program.words, installation_path(arena, "pkgconf/pkgconf"));
    const char *spelling = take_target(arena, words, &program.words);
    if (!spelling) {
        report_error("`langc pkg-config` needs -target, and then takes pkg-config's own arguments");
        report_help("langc pkg-config -target aarch64-linux-gnu --cflags --libs openssl");
        return EXIT_FAILURE;
    }
    const Target *target = triple_require(arena, spelling);
    Sysroot sysroot;
    if (!target || !sysroot_require_locked(arena, target, &sysroot)) return EXIT_FAILURE;
    Layout layout = layout_of_sysroot(arena, &sysroot);
    unsetenv("PKG_CONFIG_PATH");
    unsetenv("PKG_CONFIG_SYSROOT_DIR");
    STRINGS_ADD(arena, &program.settings,
                text_format(arena, "PKG_CONFIG_LIBDIR=%s", search_path(arena, &sysroot, &layout)),
                text_format(arena, "PKG_CONFIG_SYSTEM_INCLUDE_PATH=%s",
                            as_written(arena, &sysroot, layout.added_header_folders)),
                text_format(arena, "PKG_CONFIG_SYSTEM_LIBRARY_PATH=%s",
                            as_written(arena, &sysroot, layout.added_library_folders)));
    process_become(&program);
    return EXIT_FAILURE;
}
