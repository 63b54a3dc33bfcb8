#include "sysroots/fetch/package.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <stdio.h>
#include <string.h>

const char *wish_name(Arena *arena, const char *wish) {
    return text_slice(arena, wish, strcspn(wish, "="));
}

static bool has_right_hash(Arena *arena, const Package *package, const char *path) {
    const char *digest = digest_of_file(arena, path);
    return digest && text_equal(digest, package->sha256);
}

bool package_is_cached(Arena *arena, Package *package) {
    package->path = cache_path(arena, path_join(arena, "packages", package->sha256));
    return package->path && has_right_hash(arena, package, package->path);
}

bool package_admit(Arena *arena, const Package *package, const char *download) {
    if (!has_right_hash(arena, package, download))
        return FAIL("the download of %s %s does not have the SHA-256 %s", package->name,
                    package->version, package->sha256);
    return (folder_make(arena, path_folder(arena, package->path)) &&
            rename(download, package->path) == 0) ||
           FAIL_SYSTEM("cannot keep %s in %s", package->name, path_folder(arena, package->path));
}

const Package *packages_find(Packages packages, const char *name) {
    FOR_EACH (package, packages)
        if (text_equal(package->name, name)) return package;
    return NULL;
}

bool cache_open_folder(Arena *arena, const char *name, const char **folder, int *lock) {
    *folder = cache_path(arena, name);
    *lock = *folder && folder_make(arena, *folder) ? file_lock(path_join(arena, *folder, "in-use"))
                                                   : -1;
    if (*lock >= 0) return true;
    if (*folder) report_system_error("cannot use the download cache %s", *folder);
    else report_error("there is no place for downloads, because HOME is not set");
    return FAIL_HELP("set LANGC_CACHE to a folder that you can write to");
}

bool help_with_packs(void) {
    return FAIL_HELP(
        "or use a pack: `langc sysroot export` where this works, and `langc sysroot import` here");
}
