#include "sysroots/workspace.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

bool workspace_open(Arena *arena, const char *base, const char *name, Workspace *workspace) {
    const char *parent = path_join(arena, base, "work");
    *workspace = (Workspace){arena, base, path_join(arena, parent, name), -1};
    if (folder_make(arena, parent))
        workspace->lock = file_lock(text_format(arena, "%s.lock", workspace->folder));
    if (workspace->lock >= 0 && folder_remove(workspace->folder) &&
        folder_make(arena, workspace->folder))
        return true;
    return !interrupt_pending() && FAIL_SYSTEM("cannot write in %s", base);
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
    if (!file_exists(path)) return rename(folder, path) == 0 || FAIL_SYSTEM("cannot make %s", path);
    if (renameat2(AT_FDCWD, folder, AT_FDCWD, path, RENAME_EXCHANGE) == 0) return true;
    bool is_unsupported = errno == EINVAL || errno == EXDEV;
    report_system_error("cannot replace %s in one step", path);
    return is_unsupported &&
           FAIL_HELP("this file system cannot swap folders: delete that one, then try again");
}

void workspace_close(Workspace *workspace) {
    if (workspace->lock < 0) return;
    folder_remove(workspace->folder);
    close(workspace->lock);
    workspace->lock = -1;
}
