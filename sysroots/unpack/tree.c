#include "sysroots/unpack/tree.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <errno.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_real_folder(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) return false;
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

/* Makes the folders above a path, none of which may be a link. */
static bool make_parents(Tree *tree, const char *path) {
    Arena *arena = tree->arena;
    Strings missing = {0};
    for (; strchr(path, '/'); strings_add(arena, &missing, path)) {
        path = path_folder(arena, path);
        if (map_get(&tree->folders, path)) break;
    }
    while (missing.count) {
        const char *folder = missing.items[--missing.count];
        const char *place = path_join(arena, tree->root, folder);
        errno = EMLINK;
        if (tree->folders.count >= TREE_MAX_ENTRIES) return false;
        if (mkdir(place, 0777) != 0 && (errno != EEXIST || !is_real_folder(place))) return false;
        map_set(arena, &tree->folders, folder, folder);
    }
    return true;
}

const char *tree_make_place(Tree *tree, const char *path) {
    const char *place = path_join(tree->arena, tree->root, path);
    if (make_parents(tree, path)) return place;
    report_system_error("cannot write %s", place);
    return NULL;
}

void tree_add_link(Tree *tree, const char *path, const char *target) {
    VECTOR_PUSH(tree->arena, &tree->links, {path, target});
}

bool tree_finish(Tree *tree) {
    Arena *arena = tree->arena;
    FOR_EACH (link, tree->links) {
        const char *place = path_join(arena, tree->root, link->path);
        const char *folder =
            text_slice(arena, link->path, (size_t)(path_name(link->path) - link->path));
        if (text_equal(link->path, link->target)) continue;
        /* Where a file and a link share a name, the file stays. */
        if (!make_parents(tree, link->path) ||
            (symlink(path_relative(arena, folder, link->target), place) != 0 && errno != EEXIST))
            return FAIL_SYSTEM("cannot make the link %s", place);
    }
    FOR_EACH (link, tree->links) {
        const char *place = path_join(arena, tree->root, link->path);
        if (!file_exists(place) && unlink(place) == 0)
            strings_add(arena, &tree->dropped_links, link->path);
    }
    tree->links.count = 0;
    return true;
}
