#include "sysroots/store/workspace.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/contents.h"
#include "sysroots/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Clears what killed writers left, under any name. */
static void sweep(Arena *arena, const char *parent) {
    Strings names = folder_list(arena, parent);
    FOR_EACH (name, names) {
        const char *folder = path_join(arena, parent, *name);
        int lock =
            folder_exists(folder) ? file_try_lock(text_format(arena, "%s.lock", folder)) : -1;
        if (lock < 0) continue;
        folder_remove(folder);
        close(lock);
    }
}

bool workspace_open(Arena *arena, const char *base, const char *name, Workspace *workspace) {
    const char *parent = path_join(arena, base, "work");
    *workspace = (Workspace){arena, base, path_join(arena, parent, name), -1};
    sweep(arena, parent);
    if (folder_make(arena, parent))
        workspace->lock = file_lock(text_format(arena, "%s.lock", workspace->folder));
    if (workspace->lock >= 0 && folder_remove(workspace->folder) &&
        folder_make(arena, workspace->folder))
        return true;
    return FAIL_SYSTEM("cannot write in %s", base);
}

const char *workspace_new_folder(const Workspace *workspace, const char *name) {
    const char *folder = path_join(workspace->arena, workspace->folder, name);
    if (folder_remove(folder) && folder_make(workspace->arena, folder)) return folder;
    report_system_error("cannot make %s", folder);
    return NULL;
}

bool workspace_publish(const Workspace *workspace, const char *folder, const char *place) {
    const char *path = path_join(workspace->arena, workspace->base, place);
    if (interrupt_pending()) return false;
    if (!folder_make(workspace->arena, path_folder(workspace->arena, path)))
        return FAIL_SYSTEM("cannot make %s", path);
    if (rename(folder, path) == 0) return true;
    if (errno != ENOTEMPTY && errno != EEXIST) return FAIL_SYSTEM("cannot make %s", path);
    if (renameat2(AT_FDCWD, folder, AT_FDCWD, path, RENAME_EXCHANGE) == 0) return true;
    bool is_unsupported = errno == EINVAL || errno == EXDEV;
    report_system_error("cannot replace %s in one step", path);
    return is_unsupported &&
           FAIL_HELP("this file system cannot swap folders: delete that one, then try again");
}

static const char *manifest_text_in(Arena *arena, const char *root) {
    Bytes text = {"", 0};
    file_read(arena, path_join(arena, root, MANIFEST_NAME), &text);
    return text.data;
}

bool workspace_publish_tree(const Workspace *workspace, const char *root,
                            const Manifest *manifest) {
    Arena *arena = workspace->arena;
    const char *place = manifest_place(arena, manifest);
    const char *old = path_join(arena, workspace->base, place);
    /* A build that is reading the old tree could lose a file to the swap. */
    if (text_equal(manifest_text_in(arena, old), manifest_text_in(arena, root)) &&
        contents_verify(arena, old, manifest, false))
        return true;
    return workspace_publish(workspace, root, place);
}

bool workspace_withdraw(const Workspace *workspace, const char *place) {
    Arena *arena = workspace->arena;
    const char *path = path_join(arena, workspace->base, place);
    const char *bin =
        path_join(arena, workspace->folder, text_format(arena, "old-%s", path_name(place)));
    return (folder_remove(bin) && rename(path, bin) == 0) || FAIL_SYSTEM("cannot remove %s", path);
}

bool workspace_open_in_store(Arena *arena, const char *name, Workspace *workspace) {
    workspace->lock = -1;
    return store_create(arena) && workspace_open(arena, store_path(arena, ""), name, workspace);
}

void workspace_close(Workspace *workspace) {
    if (workspace->lock < 0) return;
    folder_remove(workspace->folder);
    close(workspace->lock);
    workspace->lock = -1;
}
