#include "sysroots/package.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/digest.h"
#include "sysroots/store.h"

#include <stdio.h>

static bool has_right_hash(Arena *arena, const Package *package, const char *path) {
    const char *digest = digest_of_file(arena, path);
    return digest && text_equal(digest, package->sha256);
}

bool package_is_cached(Arena *arena, Package *package) {
    package->path = cache_path(arena, path_join(arena, "packages", package->sha256));
    return has_right_hash(arena, package, package->path);
}

bool package_admit(Arena *arena, const Package *package, const char *download) {
    if (!has_right_hash(arena, package, download))
        return FAIL("the download of %s %s does not have the SHA-256 %s", package->name,
                    package->version, package->sha256);
    return (folder_make(arena, path_folder(arena, package->path)) &&
            rename(download, package->path) == 0) ||
           FAIL_SYSTEM("cannot keep %s in %s", package->name, path_folder(arena, package->path));
}
