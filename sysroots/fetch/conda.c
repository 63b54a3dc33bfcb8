#include "sysroots/fetch/conda.h"

#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/progress.h"
#include "support/report.h"

#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    const char *program, *folder, *downloads;
} Conda;

static void show_progress(const void *verb) {
    progress_show(verb, "conda-forge", 0, 0);
}

/* When it answers in JSON, it gives its reasons there too. */
static void report_reason(Bytes answer) {
    json_t *document = json_loadb(answer.data, answer.size, 0, NULL);
    json_t *log = json_object_get(document, "log_history");
    const char *reason =
        json_string_value(json_array_get(json_object_get(document, "solver_problems"), 0));
    if (!reason) reason = json_string_value(json_object_get(json_array_get(log, 0), "message"));
    if (reason) report_note("it says: %s", reason);
    json_decref(document);
}

static bool create(const Conda *conda, const char *mode, Strings wishes, Captured *captured) {
    Arena *arena = conda->arena;
    Program program = {.tick = show_progress,
                       .context = text_equal(mode, "--dry-run") ? "asking" : "downloading from"};
    STRINGS_ADD(arena, &program.words, conda->program, "create", mode, "--yes", "--json",
                "--override-channels", "--channel", "conda-forge", "--root-prefix", conda->folder,
                "--prefix", path_join(arena, conda->folder, "unused"));
    strings_add_all(arena, &program.words, wishes);
    STRINGS_ADD(arena, &program.settings,
                text_format(arena, "CONDA_PKGS_DIRS=%s", conda->downloads));
    if (process_run_or_tell(arena, &program, captured)) return true;
    report_error("micromamba could not get %s from conda-forge", strings_join(arena, wishes, " "));
    report_reason(captured->output);
    report_help("check the network and micromamba's settings");
    return help_with_packs();
}

static bool read_solution(Arena *arena, Bytes text, Downloads *solution) {
    json_t *document = json_loadb(text.data, text.size, 0, NULL);
    json_t *list = json_object_get(json_object_get(document, "actions"), "LINK");
    for (size_t i = 0; i < json_array_size(list); i++) {
        Package read = {.licence = ""};
        const char *build = NULL;
        const char *file = NULL;
        if (json_unpack(json_array_get(list, i), "{ss ss ss ss ss s?s}", "name", &read.name,
                        "version", &read.version, "build", &build, "sha256", &read.sha256, "fn",
                        &file, "license", &read.licence) != 0)
            break;
        Package package = {text_copy(arena, read.name),
                           text_format(arena, "%s=%s", read.version, build),
                           "conda-forge",
                           text_copy(arena, read.sha256),
                           text_copy(arena, read.licence),
                           NULL,
                           {0}};
        VECTOR_PUSH(arena, solution, {.package = package, .file = text_copy(arena, file)});
    }
    bool complete = solution->count && solution->count == json_array_size(list);
    json_decref(document);
    return complete || FAIL("micromamba's answer lacks the packages or their hashes");
}

/* micromamba also unpacks each download beside itself. Its versions differ in where both go. */
static bool admit(const Conda *conda, const Download *download, FolderEntries downloaded) {
    Arena *arena = conda->arena;
    FOR_EACH (entry, downloaded) {
        if (!text_equal(path_name(entry->path), download->file)) continue;
        const char *path = path_join(arena, conda->downloads, entry->path);
        folder_remove(path_with_extension(arena, path, ""));
        return package_admit(arena, &download->package, path);
    }
    return FAIL("micromamba did not leave %s in %s", download->file, conda->downloads);
}

static bool fetch(const Conda *conda, Strings wishes, Packages *packages) {
    Arena *arena = conda->arena;
    Captured captured;
    Downloads solution = {0};
    if (!create(conda, "--dry-run", wishes, &captured) ||
        !read_solution(arena, captured.output, &solution))
        return false;
    Downloads missing = {0};
    Strings exact = {0};
    STRINGS_ADD(arena, &exact, "--no-deps");
    FOR_EACH (download, solution) {
        Package *package = &download->package;
        bool is_cached = package_is_cached(arena, package);
        VECTOR_PUSH(arena, packages, *package);
        if (is_cached) continue;
        VECTOR_PUSH(arena, &missing, *download);
        strings_add(arena, &exact, text_format(arena, "%s=%s", package->name, package->version));
    }
    if (!missing.count) return true;
    FolderEntries downloaded = {0};
    if (!create(conda, "--download-only", exact, &captured)) return false;
    if (!folder_walk(arena, conda->downloads, &downloaded))
        return FAIL_SYSTEM("cannot read %s", conda->downloads);
    FOR_EACH (download, missing)
        if (!admit(conda, download, downloaded)) return false;
    return true;
}

bool conda_fetch(Arena *arena, Strings wishes, Packages *packages) {
    Conda conda = {.arena = arena, .program = process_find(arena, "micromamba")};
    if (!conda.program) {
        report_error("this sysroot comes from conda-forge, which needs micromamba on PATH");
        report_help("install micromamba");
        return help_with_packs();
    }
    int lock = -1;
    if (!cache_open_folder(arena, "conda", &conda.folder, &lock)) return false;
    conda.downloads = path_join(arena, conda.folder, "pkgs");
    bool fetched = fetch(&conda, wishes, packages);
    close(lock);
    return fetched;
}
