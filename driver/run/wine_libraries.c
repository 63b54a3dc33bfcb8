#include "driver/run/wine_libraries.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/lock.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void add_dlls_in(Arena *arena, const char *folder, Strings *paths) {
    Strings names = folder_list(arena, folder);
    FOR_EACH (name, names)
        if (text_equal(text_lower(arena, path_extension(*name)), ".dll"))
            strings_add(arena, paths, path_join(arena, folder, *name));
}

/* wine has a zlib1.dll of its own in system32, which is searched before PATH. */
static bool is_shadowed(Arena *arena, const Launch *launch, const char *prefix, Strings added) {
    bool uses_added = false;
    bool has_twin = false;
    FOR_EACH (path, added) {
        const char *name = path_name(*path);
        if (file_exists(path_join(arena, path_folder(arena, launch->path), name))) continue;
        uses_added |=
            memmem(launch->contents.data, launch->contents.size, name, strlen(name)) != NULL;
        has_twin |= file_exists(text_format(arena, "%s/drive_c/windows/system32/%s", prefix, name));
    }
    return uses_added && has_twin;
}

/* Only the program's own folder comes earlier. So it is started from a folder of links to all that
 * is beside it and to the added DLLs. */
static const char *stand_beside(Arena *arena, const Launch *launch, const char *prefix,
                                Strings added) {
    const char *real = file_real_path(arena, path_folder(arena, launch->path));
    Strings targets = {0};
    Strings names = folder_list(arena, real);
    FOR_EACH (name, names) strings_add(arena, &targets, path_join(arena, real, *name));
    strings_add_all(arena, &targets, added);
    const char *key = digest_of_bytes(
        arena, text_bytes(text_format(arena, "%s\n%s", real, strings_join(arena, added, "\n"))));
    const char *folder =
        launch->is_temporary ? real : text_format(arena, "%s/programs/%.16s", prefix, key);
    bool made = folder_make(arena, folder);
    FOR_EACH (target, targets)
        made = made && (symlink(*target, path_join(arena, folder, path_name(*target))) == 0 ||
                        errno == EEXIST);
    if (made) return path_join(arena, folder, path_name(launch->path));
    report_system_error("cannot write in %s", folder);
    return NULL;
}

const char *wine_find_libraries(Arena *arena, const Launch *launch, const char *prefix,
                                const char *overrides, Program *program) {
    Sysroot sysroot;
    Lock lock;
    if (!sysroot_find(arena, launch->target, &sysroot) || !lock_find(arena, &lock) ||
        !lock_apply(arena, &lock, &sysroot))
        return NULL;
    if (launch->is_without_layers) sysroot.layers = (Strings){0};
    Strings added = {0};
    Strings search = {0};
    STRINGS_ADD(arena, &search, process_setting("WINEPATH"));
    Strings folders = {0};
    strings_add_all(arena, &folders, launch->library_folders);
    FOR_EACH (layer, sysroot.layers)
        strings_add(arena, &folders, path_join(arena, *layer, "usr/bin"));
    FOR_EACH (folder, folders) {
        add_dlls_in(arena, *folder, &added);
        strings_add(arena, &search,
                    text_format(arena, "Z:%s", text_replace(arena, *folder, "/", "\\")));
    }
    if (added.count)
        strings_add(arena, &program->settings,
                    text_format(arena, "WINEPATH=%s", strings_join(arena, search, ";")));

    /* Even having found the right file, wine prefers its own DLL of that name unless told. */
    Strings preferred = {0};
    strings_add_all(arena, &preferred, added);
    add_dlls_in(arena, path_folder(arena, launch->path), &preferred);
    Strings orders = {0};
    FOR_EACH (path, preferred)
        if (!strpbrk(path_name(*path), ",;= \t"))
            strings_add(arena, &orders, text_format(arena, "%s=n,b", path_name(*path)));
    strings_add(arena, &orders, overrides);
    strings_add(arena, &program->settings,
                text_format(arena, "WINEDLLOVERRIDES=%s", strings_join(arena, orders, ";")));
    return is_shadowed(arena, launch, prefix, added) ? stand_beside(arena, launch, prefix, added)
                                                     : launch->path;
}
