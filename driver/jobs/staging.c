#include "driver/jobs/staging.h"

#include "driver/options/input_kind.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "support/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

Staging staging_new(Arena *arena) {
    uint64_t random = 0;
    if (getrandom(&random, sizeof random, 0) < 0) random = (uint64_t)getpid();
    const char *mark = text_format(arena, ".langc-%016" PRIx64, random);
    /* The leading dot is left out, so that the mark never matches inside a temporary's path. */
    const char *scratch = path_join(arena, folder_for_temporaries(), mark + 1);
    return (Staging){.arena = arena, .mark = mark, .scratch = scratch};
}

void staging_protect(Staging *staging, const char *input) {
    strings_add(staging->arena, &staging->inputs, input);
}

/* True the first time that it is asked about a path. */
static bool take(Staging *staging, const char *path) {
    if (map_get(&staging->taken, path)) return false;
    map_set(staging->arena, &staging->taken, path, path);
    return true;
}

const char *staging_temporary(Staging *staging, const char *name) {
    enum { LONGEST_NAME = 200 };
    staging->uses_scratch = true;
    if (strlen(name) > LONGEST_NAME) name += strlen(name) - LONGEST_NAME;
    const char *path = path_join(staging->arena, staging->scratch, name);
    while (!take(staging, path)) {
        path =
            text_format(staging->arena, "%s/%zu-%s", staging->scratch, staging->taken.count, name);
        name = path_name(path);
    }
    return path;
}

bool staging_is_stream(Arena *arena, const char *path) {
    struct stat status;
    if (text_equal(path, "-")) return true;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode)) return false;
    if (!S_ISLNK(status.st_mode)) return true;
    if (file_exists(path) && !file_is_regular(path)) return true;
    /* /dev/stdout and /dev/fd/N are links, even when they lead to a regular file. */
    const char *folder = file_real_path(arena, path_folder(arena, path));
    return folder && (text_equal(folder, "/dev") || text_starts_with(folder, "/proc/"));
}

/* Notes the first output for each file, however its folder is spelt. */
static const Output *add_output(Staging *staging, Output *output) {
    Arena *arena = staging->arena;
    const char *folder = file_real_path(arena, path_folder(arena, output->path));
    const char *place = folder ? path_join(arena, folder, path_name(output->path)) : output->path;
    const Output *earlier = output->is_stream ? NULL : map_get(&staging->by_place, place);
    if (!earlier) map_set(arena, &staging->by_place, place, output);
    VECTOR_PUSH(arena, &staging->outputs, output);
    return earlier;
}

const char *staging_output(Staging *staging, const char *path, OutputKind kind) {
    Arena *arena = staging->arena;
    Output *output = ARENA_NEW(arena, Output);
    *output = (Output){.path = path, .kind = kind, .is_stream = staging_is_stream(arena, path)};
    output->earlier = add_output(staging, output);
    const char *name = path_name(path);
    if (output->is_stream || output->earlier) {
        output->staged = staging_temporary(staging, *name ? name : "output");
    } else {
        const char *folder = text_format(arena, "%.*s%s", (int)(name - path), path, staging->mark);
        if (take(staging, folder)) strings_add(arena, &staging->folders, folder);
        output->staged = path_join(arena, folder, name);
    }
    return output->staged;
}

void staging_guard(Staging *staging, const char *path) {
    Output *output = ARENA_NEW(staging->arena, Output);
    *output = (Output){
        .path = path, .kind = OUTPUT_REPORT, .is_stream = staging_is_stream(staging->arena, path)};
    output->earlier = add_output(staging, output);
}

const char *staging_final_paths(const Staging *staging, const char *text) {
    return text_replace(staging->arena, text, text_format(staging->arena, "%s/", staging->mark),
                        "");
}

const char *staging_plain_paths(const Staging *staging, const char *text) {
    Arena *arena = staging->arena;
    return text_replace(arena, staging_final_paths(staging, text),
                        text_format(arena, "%s/", staging->scratch), "");
}

/* The same for every path to one file; NULL if there is no such regular file. */
static const char *identity_of(Arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
    return text_format(arena, "%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

/* Whether the tool is making again a kind of source that it makes. */
static bool is_own_kind(const Output *output) {
    const char *extension = path_extension(output->path);
    if (output->kind == OUTPUT_ASSEMBLY) return text_is_one_of(extension, ".s .S .asm .ll");
    return output->kind == OUTPUT_SOURCE ||
           (output->kind == OUTPUT_REPORT && text_equal(extension, ".def"));
}

static bool check_output(Arena *arena, const Output *output, const Map *inputs) {
    const Output *earlier = output->earlier;
    if (earlier && (output->kind != OUTPUT_REPORT || earlier->kind != OUTPUT_REPORT ||
                    !output->staged != !earlier->staged)) {
        report_error("two outputs would both be called %s", output->path);
        return FAIL_HELP("give each its own name, if need be in separate commands");
    }
    if (!*path_name(output->path) || folder_exists(output->path)) {
        report_error("cannot write %s: it is a folder", output->path);
        return FAIL_HELP("give the name of a file");
    }
    const char *identity = text_equal(output->path, "-") ? NULL : identity_of(arena, output->path);
    if (!identity) return true;
    const char *input = map_get(inputs, identity);
    if (input) {
        report_error("the output %s would replace the input %s", output->path, input);
        return FAIL_HELP("choose another name with -o");
    }
    if (path_is_source(arena, output->path) && !is_own_kind(output)) {
        report_error("the output would replace the source file %s", output->path);
        return FAIL_HELP("choose another name, or delete the file first");
    }
    return true;
}

bool staging_check(Staging *staging) {
    Map inputs = {0};
    FOR_EACH (input, staging->inputs) {
        const char *identity =
            identity_of(staging->arena, text_equal(*input, "-") ? "/dev/stdin" : *input);
        if (identity) map_set(staging->arena, &inputs, identity, *input);
    }
    FOR_EACH (output, staging->outputs)
        if (!check_output(staging->arena, *output, &inputs)) return false;
    return true;
}

bool staging_begin(Staging *staging) {
    if (staging->uses_scratch && mkdir(staging->scratch, 0700) != 0) {
        staging->uses_scratch = false;
        report_system_error("cannot make a temporary folder in %s", folder_for_temporaries());
        return FAIL_HELP("set TMPDIR to a folder that you can write to");
    }
    FOR_EACH (folder, staging->folders) {
        /* "a/x" and "./a/y" name the same private folder. */
        if (mkdir(*folder, 0700) != 0 && errno != EEXIST)
            return FAIL_SYSTEM("cannot write in the folder %s",
                               path_folder(staging->arena, *folder));
        staging->folders_made++;
    }
    return true;
}

/* Gives the final contents to a stream, to a report, or to a file that several jobs wrote. */
static bool finish_output(const Staging *staging, const Output *output) {
    if (!output->staged || (!output->is_stream && output->kind != OUTPUT_REPORT)) return true;
    Bytes contents;
    if (!file_read(staging->arena, output->staged, &contents)) return errno == ENOENT;
    if (output->kind == OUTPUT_REPORT) {
        contents.data = staging_plain_paths(staging, contents.data);
        contents.size = strlen(contents.data);
    }
    if (text_equal(output->path, "-")) return stream_write(STDOUT_FILENO, contents);
    if (output->is_stream) return stream_write_to(output->path, contents);
    return file_write(output->earlier ? output->earlier->staged : output->staged, contents);
}

bool staging_commit(Staging *staging) {
    if (interrupt_pending()) return false;
    Arena *arena = staging->arena;
    FOR_EACH (output, staging->outputs)
        if (!finish_output(staging, *output))
            return errno != EPIPE && FAIL_SYSTEM("cannot write %s", (*output)->path);
    /* Everything in the folders, because a tool may put files of its own beside its output. */
    FOR_EACH (folder, staging->folders) {
        Strings names = folder_list(arena, *folder);
        FOR_EACH (name, names) {
            const char *staged = path_join(arena, *folder, *name);
            const char *path = staging_final_paths(staging, staged);
            if (rename(staged, path) != 0) return FAIL_SYSTEM("cannot write %s", path);
        }
    }
    return true;
}

void staging_end(Staging *staging) {
    for (size_t i = 0; i < staging->folders_made; i++) folder_remove(staging->folders.items[i]);
    if (staging->uses_scratch) folder_remove(staging->scratch);
}
