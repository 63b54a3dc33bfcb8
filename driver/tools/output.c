#include "driver/tools/output.h"

#include "driver/jobs/staging.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/report.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool output_copy_permissions(const char *from, const char *to) {
    struct stat status;
    return stat(from, &status) == 0 && chmod(to, status.st_mode & ACCESSPERMS) == 0;
}

/* Set-user-ID and its kin are only safe to keep together with the owner. */
static bool keep_owner_and_mode(const struct stat *status, const char *path) {
    bool has_same_owner = chown(path, status->st_uid, status->st_gid) == 0;
    return chmod(path, status->st_mode & (has_same_owner ? ALLPERMS : ACCESSPERMS)) == 0;
}

static bool follow_model(const ToolOutput *output, const char *model, const char *staged) {
    struct stat status;
    if (!output->is_in_place && !output->copies_permissions && !output->keeps_dates) return true;
    return stat(model, &status) == 0 &&
           (output->is_in_place
                ? keep_owner_and_mode(&status, staged)
                : !output->copies_permissions || output_copy_permissions(model, staged)) &&
           (!output->keeps_dates ||
            utimensat(AT_FDCWD, staged, (struct timespec[]){status.st_atim, status.st_mtim}, 0) ==
                0);
}

bool output_write(Arena *arena, const ToolOutput *output, OutputWriter *write,
                  const void *context) {
    const char *path = output->path;
    const char *real =
        output->is_in_place && file_is_regular(path) && !staging_is_stream(arena, path)
            ? file_real_path(arena, path)
            : NULL;
    const char *model = output->is_in_place ? real : output->input;
    Staging staging = staging_new(arena);
    if (output->input && !output->is_in_place) staging_protect(&staging, output->input);
    const char *staged = staging_output(&staging, real ? real : path, OUTPUT_BINARY);
    interrupt_defer();
    bool succeeded =
        staging_check(&staging) && staging_begin(&staging) && write(arena, staged, context) &&
        (!model || follow_model(output, model, staged) || FAIL_SYSTEM("cannot write %s", path)) &&
        staging_commit(&staging);
    staging_end(&staging);
    interrupt_allow();
    return succeeded;
}

typedef struct {
    const char *path;
    Bytes contents;
} Writing;

static bool write_bytes(Arena *arena, const char *staged, const void *context) {
    (void)arena;
    const Writing *writing = context;
    return file_write(staged, writing->contents) || FAIL_SYSTEM("cannot write %s", writing->path);
}

bool output_write_bytes(Arena *arena, const ToolOutput *output, Bytes contents) {
    return output_write(arena, output, write_bytes, &(Writing){output->path, contents});
}
