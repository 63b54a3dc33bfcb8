/* Making a planned release: each edition in a process of its own, then the files that list them. */
#include "driver/package/release.h"

#include "driver/jobs/jobs.h"
#include "driver/jobs/slots.h"
#include "driver/package/formats.h"
#include "driver/package/signature.h"
#include "driver/package/steps.h"
#include "support/digest.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/document.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RELEASE_FORMAT = 1 };

static const char messages_name[] = "messages";
static const char record_name[] = "record.json";

/* Unless make has one already, a jobserver of our own makes the editions, their compiles and their
 * archives all draw on one stock of processors. */
static bool share_processors(Arena *arena, Release *release) {
    Slots slots;
    if (!slots_open(arena, SIZE_MAX, &slots)) return false;
    slots_close(&slots);
    size_t limit = slots.limit < PIPE_BUF ? slots.limit : PIPE_BUF;
    release->jobs_each = (limit + release->editions.count - 1) / release->editions.count;
    if (slots.tokens_in >= 0 || limit == 1) return true;
    int ends[2];
    Bytes tokens = {memset(arena_allocate(arena, limit), '+', limit), limit - 1};
    if (pipe2(ends, O_CLOEXEC) != 0 || !file_write_descriptor(ends[1], tokens))
        return FAIL_SYSTEM("cannot share the processors among the targets");
    setenv("MAKEFLAGS", text_format(arena, "--jobserver-auth=%d,%d", ends[0], ends[1]), true);
    return true;
}

static bool run_edition(Arena *arena, const Job *job) {
    Edition edition = *(const Edition *)job->work;
    interrupt_defer();
    const char *path = edition_path(arena, &edition, "", messages_name);
    int messages = path ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (messages < 0 || dup2(messages, STDERR_FILENO) < 0)
        return FAIL_SYSTEM("cannot write in %s", folder_for_temporaries());
    json_t *record = edition_make(arena, &edition);
    path = path_join(arena, edition.scratch, record_name);
    return record && (file_write_text(path, document_text(arena, record)) ||
                      FAIL_SYSTEM("cannot write %s", path));
}

static const char *messages_of(Arena *arena, const Edition *edition) {
    Bytes raw;
    if (!file_read(arena, path_join(arena, edition->scratch, messages_name), &raw)) return "";
    const char *text =
        text_replace(arena, raw.data, text_format(arena, "%s/", edition->scratch), "");
    return staging_plain_paths(&edition->release->staging, text);
}

/* A mistake in a source is the same for every target, and is shown once. */
static void show_messages(Arena *arena, const Release *release) {
    Strings texts = {0};
    FOR_EACH (edition, release->editions) strings_add(arena, &texts, messages_of(arena, edition));
    for (size_t i = 0; i < texts.count && !interrupt_pending(); i++) {
        const char *text = texts.items[i];
        Strings targets = {0};
        for (size_t j = i; *text && j < texts.count; j++) {
            if (!text_equal(texts.items[j], text)) continue;
            strings_add(arena, &targets, release->editions.items[j].target->name);
            texts.items[j] = "";
        }
        if (*text) fprintf(stderr, "For %s:\n%s", strings_join(arena, targets, ", "), text);
    }
}

static bool make_editions(Arena *arena, Release *release) {
    Jobs jobs = {0};
    FOR_EACH (edition, release->editions)
        VECTOR_PUSH(arena, &jobs,
                    {.tool = "langc",
                     .activity = text_format(arena, "packaging for %s", edition->target->name),
                     .work = edition,
                     .run = run_edition,
                     .unwinds = true});
    if (!share_processors(arena, release)) return false;
    bool all_made = jobs_run(&release->staging, jobs, false);
    show_messages(arena, release);
    Strings failed = {0};
    FOR_EACH (edition, release->editions)
        if (!file_exists(path_join(arena, edition->scratch, record_name)))
            strings_add(arena, &failed, edition->target->name);
    return all_made || FAIL("%s failed, so nothing was written to %s",
                            strings_join(arena, failed, ", "), release->folder);
}

typedef struct {
    Arena *arena;
    const Release *release;
    const SigningKey *key; /* or NULL */
    Strings sums, summary;
} Index;

static bool sign(const Index *index, const Product *product) {
    return !index->key || signature_write(index->arena, index->key, product, index->release->time);
}

/* Returns its SHA-256, or NULL after reporting. */
static const char *enter(Index *index, const Product *product) {
    Arena *arena = index->arena;
    const char *digest = digest_of_file(arena, product->staged);
    if (!digest) report_system_error("cannot read %s", product->name);
    if (!digest || interrupt_pending() || !sign(index, product)) return NULL;
    strings_add(arena, &index->sums, text_format(arena, "%s  %s\n", digest, product->name));
    strings_add(arena, &index->summary, path_join(arena, index->release->folder, product->name));
    return digest;
}

static void summarise(Index *index, const json_t *record) {
    Arena *arena = index->arena;
    const json_t *bundled = json_object_get(record, "bundled");
    Strings names = {0};
    for (size_t i = 0; i < json_array_size(bundled); i++)
        strings_add(arena, &names, path_name(json_string_value(json_array_get(bundled, i))));
    if (names.count)
        strings_add(arena, &index->summary,
                    text_format(arena, "  bundles %s", strings_join(arena, names, ", ")));
    const char *glibc = json_string_value(json_object_get(record, "glibc"));
    const char *lower = json_string_value(json_object_get(record, "lower_floor"));
    if (glibc)
        strings_add(
            arena, &index->summary,
            text_format(arena, "  needs glibc %s%s", glibc,
                        lower ? text_format(arena, "; -target %s would lower that", lower) : ""));
}

static bool enter_edition(Index *index, const Edition *edition, json_t *records) {
    const char *path = path_join(index->arena, edition->scratch, record_name);
    json_t *record = json_load_file(path, 0, NULL);
    if (!record) return FAIL("cannot read %s", path);
    json_t *archives = json_array();
    json_object_set_new(record, "archives", archives);
    json_array_append_new(records, record);
    FOR_EACH (archive, edition->archives) {
        const Product *product = &archive->product;
        const char *digest = enter(index, product);
        if (!digest) return false;
        const char *holds = archive->is_debug     ? "debug"
                            : edition->is_bitcode ? "bitcode"
                                                  : "programs";
        json_array_append_new(archives,
                              json_pack("{ss ss ss sI ss}", "file", product->name, "format",
                                        archive->format->name, "holds", holds, "bytes",
                                        (json_int_t)file_size(product->staged), "sha256", digest));
    }
    summarise(index, record);
    return true;
}

static bool write_product(const Product *product, const char *text) {
    return file_write_text(product->staged, text) || FAIL_SYSTEM("cannot write %s", product->name);
}

static bool write_index(Index *index) {
    Arena *arena = index->arena;
    const Release *release = index->release;
    json_t *records = json_array();
    bool is_sound = true;
    FOR_EACH (edition, release->editions)
        is_sound = is_sound && enter_edition(index, edition, records);
    const char *manifest = document_text(
        arena, json_pack("{si ss ss sI sb so}", "format", RELEASE_FORMAT, "name", release->name,
                         "version", release->version, "time", (json_int_t)release->time, "signed",
                         index->key != NULL, "targets", records));
    return is_sound && write_product(&release->manifest, manifest) &&
           enter(index, &release->manifest) &&
           write_product(&release->sums, strings_join(arena, index->sums, "")) &&
           sign(index, &release->sums);
}

/* The folders of a path that do not exist, innermost first. */
static Strings missing_folders(Arena *arena, const char *path) {
    Strings missing = {0};
    for (; !file_exists(path) && !text_is_one_of(path, ". /"); path = path_folder(arena, path))
        strings_add(arena, &missing, path);
    return missing;
}

bool release_carry_out(Arena *arena, Release *release) {
    const char *key_path = settings_text(&release->settings, SETTING_SIGN);
    SigningKey key;
    if (key_path && !signing_key_read(arena, key_path, &key)) return false;
    Index index = {.arena = arena, .release = release, .key = key_path ? &key : NULL};
    interrupt_defer();
    Strings made = missing_folders(arena, release->folder);
    bool is_done = (folder_make(arena, release->folder) ||
                    FAIL_SYSTEM("cannot make the folder %s", release->folder)) &&
                   staging_begin(&release->staging) && make_editions(arena, release) &&
                   write_index(&index) && staging_commit(&release->staging);
    explicit_bzero(&key, sizeof key);
    staging_end(&release->staging);
    FOR_EACH (folder, made)
        if (!is_done) rmdir(*folder);
    if (is_done)
        printf("%s\n%s\n", strings_join(arena, index.summary, "\n"),
               path_join(arena, release->folder, release->sums.name));
    return is_done;
}
