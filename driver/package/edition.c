/* One target's part of a release, from sources to archives. */
#include "driver/package/steps.h"

#include "driver/jobs/jobs.h"
#include "driver/package/formats.h"
#include "driver/tools/stripping.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/document.h"

const char *edition_path(Arena *arena, const Edition *edition, const char *part, const char *name) {
    const char *path = path_join(arena, path_join(arena, edition->scratch, part), name);
    if (folder_make(arena, path_folder(arena, path))) return path;
    report_system_error("cannot write %s", path);
    return NULL;
}

static bool build_all(Arena *arena, Edition *edition) {
    if (edition_project(edition)) return project_build(arena, edition);
    return edition->is_bitcode ? bitcode_build(arena, edition) : programs_build(arena, edition);
}

/* Its debug information goes beside it, where a debugger looks once both archives are unpacked. */
static bool strip_entry(Arena *arena, Edition *edition, Entry *entry) {
    if (entry->role != ENTRY_PROGRAM && entry->role != ENTRY_LIBRARY) return true;
    const char *built = entry->source;
    entry->source = edition_path(arena, edition, "stripped", entry->place);
    if (!entry->source) return false;
    if (!settings_say(&edition->settings, SETTING_DEBUG))
        return strip_file(arena, built, entry->source, NULL);
    Entry debug = {text_format(arena, "%s.debug", entry->place),
                   text_format(arena, "%s.debug", entry->source), ENTRY_DATA, NULL};
    return strip_file(arena, built, entry->source, debug.source) &&
           contents_add(arena, &edition->debug_contents, debug);
}

/* What the user brought, and what is bundled, keeps its bytes. */
static bool fill(Arena *arena, Edition *edition) {
    size_t first_built = edition->contents.entries.count;
    if (!build_all(arena, edition)) return false;
    size_t end_of_built = edition->contents.entries.count;
    if (!libraries_bundle(arena, edition)) return false;
    for (size_t i = first_built; i < end_of_built; i++)
        if (!strip_entry(arena, edition, edition->contents.entries.items[i])) return false;
    return notices_add(arena, edition);
}

typedef struct {
    const Edition *edition;
    const Archive *archive;
} Packaging;

static bool run_packaging(Arena *arena, const Job *job) {
    const Packaging *packaging = job->work;
    return packaging->archive->format->write(arena, packaging->edition, packaging->archive);
}

static bool write_archives(Arena *arena, const Edition *edition) {
    Jobs jobs = {0};
    FOR_EACH (archive, edition->archives) {
        Packaging *packaging = ARENA_NEW(arena, Packaging);
        *packaging = (Packaging){edition, archive};
        VECTOR_PUSH(arena, &jobs,
                    {.tool = "libarchive",
                     .activity = text_format(arena, "packing %s", archive->product.name),
                     .work = packaging,
                     .run = run_packaging});
    }
    return jobs_run(&edition->release->staging, jobs, false);
}

/* The target for the oldest glibc, if that is older than what the edition needs. */
static const Target *lower_floor(const Edition *edition) {
    const Target *lowest = NULL;
    FOR_EACH (target, target_table())
        if (target_default(target) == target_default(edition->target) &&
            target->glibc < (lowest ? lowest->glibc : edition->glibc))
            lowest = target;
    return lowest;
}

static json_t *record_of(Arena *arena, const Edition *edition) {
    Strings programs = {0};
    FOR_EACH (entry, edition->contents.entries)
        if ((*entry)->role == ENTRY_PROGRAM) strings_add(arena, &programs, (*entry)->place);
    const Target *lower = lower_floor(edition);
    return json_pack(
        "{ss ss so so so ss? ss? sb}", "target", edition->target->name, "folder", edition->stem,
        "programs", strings_to_json(programs), "bundled", strings_to_json(edition->bundled),
        "system_libraries", strings_to_json(edition->system_libraries), "glibc",
        edition->glibc ? text_format(arena, "2.%u", edition->glibc) : NULL, "lower_floor",
        lower ? lower->name : NULL, "tested", settings_say(&edition->settings, SETTING_TEST));
}

json_t *edition_make(Arena *arena, Edition *edition) {
    bool is_made = fill(arena, edition) &&
                   (!settings_say(&edition->settings, SETTING_TEST) || trial_run(arena, edition)) &&
                   write_archives(arena, edition);
    return is_made ? record_of(arena, edition) : NULL;
}
