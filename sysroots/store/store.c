#include "sysroots/store/store.h"

#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *installation_executable(Arena *arena) {
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    if (length > 0) return text_slice(arena, path, (size_t)length);
    /* A chroot may have no /proc. */
    const char *named = *path_name(program_invocation_name) &&
                                path_name(program_invocation_name) == program_invocation_name
                            ? process_find(arena, program_invocation_name)
                            : program_invocation_name;
    const char *real = named ? file_real_path(arena, named) : NULL;
    return real ? real : program_invocation_name;
}

const char *installation_path(Arena *arena, const char *name) {
    const char *prefix = path_folder(arena, path_folder(arena, installation_executable(arena)));
    return path_join(arena, path_join(arena, prefix, "lib/langc"), name);
}

static const char *user_path(Arena *arena, const char *setting, const char *xdg_setting,
                             const char *in_home, const char *name) {
    const char *folder = process_setting(setting);
    const char *xdg = process_setting(xdg_setting);
    const char *home = process_setting("HOME");
    if (!folder && xdg) folder = path_join(arena, xdg, "langc");
    if (!folder && home) folder = text_format(arena, "%s/%s/langc", home, in_home);
    if (!folder) return NULL;
    /* These paths are handed to programs that run in other folders. */
    const char *here = *folder == '/' ? "" : file_real_path(arena, ".");
    return path_join(arena, path_join(arena, here ? here : "", folder), name);
}

const char *store_path(Arena *arena, const char *name) {
    return user_path(arena, "LANGC_HOME", "XDG_DATA_HOME", ".local/share", name);
}

const char *cache_path(Arena *arena, const char *name) {
    return user_path(arena, "LANGC_CACHE", "XDG_CACHE_HOME", ".cache", name);
}

bool store_check_format(Arena *arena) {
    const char *path = store_path(arena, "format");
    Bytes contents;
    if (!path || !file_read(arena, path, &contents)) return true;
    long format = strtol(contents.data, NULL, 10);
    if (format == STORE_FORMAT) return true;
    if (format < STORE_FORMAT)
        report_error("%s does not hold the format number of a langc store", path);
    else
        report_error("the store %s has format %ld, but this langc knows only format %d",
                     store_path(arena, ""), format, STORE_FORMAT);
    return FAIL_HELP("upgrade langc, or set LANGC_HOME to another folder");
}

bool store_create(Arena *arena) {
    const char *path = store_path(arena, "format");
    if (!path) return FAIL("there is no place for the store: set LANGC_HOME or HOME");
    /* Search paths for pkg-config and the dynamic loader are lists with no way to quote one. */
    if (strchr(path, ':'))
        return FAIL("the store's path cannot have a colon in it; set LANGC_HOME to another than %s",
                    store_path(arena, ""));
    if (file_exists(path)) return store_check_format(arena);
    const char *format = text_format(arena, "%d\n", STORE_FORMAT);
    if (folder_make(arena, store_path(arena, "")) && file_replace(arena, path, text_bytes(format)))
        return true;
    report_system_error("cannot make the store %s", store_path(arena, ""));

    return FAIL_HELP("set LANGC_HOME to a folder that you can write to");
}
