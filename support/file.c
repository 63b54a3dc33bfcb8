#include "support/file.h"

#include "support/interrupt.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_same(const char *left, const char *right) {
    struct stat first;
    struct stat second;
    return stat(left, &first) == 0 && stat(right, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

size_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

char *file_real_path(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(arena, resolved) : NULL;
}

/* Closes a descriptor, keeping the errno of the work that failed on it. */
static bool finish(int descriptor, bool succeeded) {
    int cause = errno;
    if (close(descriptor) != 0 && succeeded) return false;
    errno = cause;
    return succeeded;
}

bool file_read_descriptor(Arena *arena, int descriptor, Bytes *contents) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return false;
    size_t capacity = (size_t)status.st_size + 256;
    char *data = arena_allocate(arena, capacity);
    size_t size = 0;
    for (;;) {
        data = vector_make_room(arena, data, size, &capacity, 1);
        ssize_t count = read(descriptor, data + size, capacity - size - 1);
        if (count < 0) return false;
        if (count == 0) break;
        size += (size_t)count;
    }
    *contents = (Bytes){data, size};
    return true;
}

bool file_read(Arena *arena, const char *path, Bytes *contents) {
    if (text_equal(path, "-")) return file_read_descriptor(arena, STDIN_FILENO, contents);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && finish(descriptor, file_read_descriptor(arena, descriptor, contents));
}

bool file_map(const char *path, Bytes *contents) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENODEV;
        return false;
    }
    *contents = (Bytes){"", (size_t)status.st_size};
    if (contents->size == 0) return true;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    contents->data = mmap(NULL, contents->size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    return finish(descriptor, contents->data != MAP_FAILED);
}

void file_unmap(Bytes contents) {
    if (contents.size) munmap((void *)contents.data, contents.size);
}

bool file_write_descriptor(int descriptor, Bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = write(descriptor, contents.data + done, contents.size - done);
        if (count < 0) return false;
        done += (size_t)count;
    }
    return true;
}

bool file_write(const char *path, Bytes contents) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return descriptor >= 0 && finish(descriptor, file_write_descriptor(descriptor, contents));
}

bool file_replace(Arena *arena, const char *path, Bytes contents) {
    const char *real = file_real_path(arena, path);
    const char *draft = text_format(arena, "%s.%d.new", real ? real : path, getpid());
    if (file_write(draft, contents) && rename(draft, real ? real : path) == 0) return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool file_write_text(const char *path, const char *text) {
    return file_write(path, text_bytes(text));
}

int file_try_lock(const char *path) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    finish(descriptor, false);
    return -1;
}

int file_lock(const char *path) {
    enum { RETRY_MICROSECONDS = 10000 };
    /* A blocking flock would not notice a deferred Ctrl-C. */
    for (;;) {
        int descriptor = file_try_lock(path);
        if (descriptor >= 0 || errno != EWOULDBLOCK || interrupt_pending()) return descriptor;
        usleep(RETRY_MICROSECONDS);
    }
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_make(Arena *arena, const char *path) {
    if (folder_exists(path)) return true;
    char *prefix = text_format(arena, "%s/", path);
    for (char *slash = strchr(prefix + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(prefix, 0777) != 0 && errno != EEXIST) return false;
        *slash = '/';
    }
    errno = ENOTDIR;
    return folder_exists(path);
}

Strings folder_list(Arena *arena, const char *path) {
    Strings names = {0};
    DIR *folder = opendir(path);
    if (!folder) return names;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!text_is_one_of(entry->d_name, ". .."))
            strings_add(arena, &names, text_copy(arena, entry->d_name));
    closedir(folder);
    strings_sort(names);
    return names;
}

static int by_name(const FTSENT **left, const FTSENT **right) {
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

static bool add_entry(Arena *arena, const FTSENT *found, size_t root_length,
                      FolderEntries *entries) {
    FolderEntry entry = {.path = text_copy(arena, found->fts_path + root_length),
                         .size = (size_t)found->fts_statp->st_size,
                         .executable =
                             found->fts_info == FTS_F && (found->fts_statp->st_mode & S_IXUSR)};
    if (found->fts_info != FTS_F) {
        char target[PATH_MAX];
        ssize_t length = readlink(found->fts_path, target, sizeof target);
        if (length < 0) return false;
        entry.link = text_slice(arena, target, (size_t)length);
    }
    VECTOR_PUSH(arena, entries, entry);
    return true;
}

bool folder_walk(Arena *arena, const char *path, FolderEntries *entries) {
    char *roots[] = {path_join(arena, path, "."), NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    if (!walk) return false;
    int failure = 0;
    for (const FTSENT *found = fts_read(walk); found && !failure; found = fts_read(walk)) {
        int kind = found->fts_info;
        if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS) failure = found->fts_errno;
        else if ((kind == FTS_F || kind == FTS_SL) &&
                 !add_entry(arena, found, strlen(roots[0]) + 1, entries))
            failure = errno;
    }
    fts_close(walk);
    errno = failure;
    return !failure;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

bool folder_remove(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    return rmdir(path) == 0 || nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT;
}

const char *folder_for_temporaries(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}
