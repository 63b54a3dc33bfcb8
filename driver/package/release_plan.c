/* What concerns the whole release: its name, time, targets and products. */
#include "driver/inspect/facts.h"
#include "driver/package/formats.h"
#include "driver/package/release.h"
#include "driver/run/runner.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "targets/triple.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

/* These become parts of file names, here and on every target's system. */
static bool check_word(Arena *arena, const char *word, const char *what) {
    enum { LONGEST = 80 };
    const char *flaw = name_flaw(arena, word, OS_WINDOWS);
    if (!*word) flaw = "no characters";
    else if (strchr(".- ", *word)) flaw = "a dot, dash or space at its start";
    else if (strlen(word) > LONGEST) flaw = text_format(arena, "more than %d bytes", LONGEST);
    return !flaw ||
           FAIL("the %s '%s' cannot be part of a file's name: it has %s", what, word, flaw);
}

static bool read_word(Arena *arena, const Settings *settings, Setting setting, const char **word) {
    *word = settings_text(settings, setting);
    if (*word) return check_word(arena, *word, setting_rows[setting].key);
    report_error("the release has no %s", setting_rows[setting].key);
    return FAIL_HELP("give it with %s", setting_title(arena, setting));
}

static bool check_texts(Arena *arena, const Settings *settings) {
    FOR_EACH (program, settings->programs)
        if (!check_word(arena, program->name, "program name")) return false;
    for (Setting setting = SETTING_DESCRIPTION; setting <= SETTING_LICENCE; setting++) {
        const char *text = settings_text(settings, setting);
        if (text && u8_check((const uint8_t *)text, strlen(text)))
            return FAIL("the %s is not in UTF-8", setting_rows[setting].key);
    }
    return true;
}

/* It is set in any case, so that __DATE__ never shows the clock. */
static bool read_time(Arena *arena, time_t *time) {
    static const time_t earliest_in_zip = 315532800;
    static const time_t latest_in_zip = 4294967295;
    const char *setting = process_setting("SOURCE_DATE_EPOCH");
    *time = setting ? strtol(setting, NULL, 10) : earliest_in_zip;
    if (setting && (setting[strspn(setting, "0123456789")] || *time > latest_in_zip))
        return FAIL("SOURCE_DATE_EPOCH must be the seconds since 1970, up to %ld, not '%s'",
                    latest_in_zip, setting);
    setenv("SOURCE_DATE_EPOCH", text_format(arena, "%ld", *time), true);
    return true;
}

static void add_target(Arena *arena, TargetList *targets, const Target *target) {
    FOR_EACH (earlier, *targets)
        if (*earlier == target) return;
    VECTOR_PUSH(arena, targets, target);
}

static bool read_binaries(Arena *arena, const Settings *settings, Strings *paths) {
    FOR_EACH (pattern, settings->values[SETTING_BIN])
        if (!pattern_expand(arena, *pattern, paths)) return false;
    return true;
}

static bool guess_targets(Arena *arena, const Settings *settings, TargetList *targets) {
    Strings paths = {0};
    if (!read_binaries(arena, settings, &paths)) return false;
    FOR_EACH (path, paths) {
        Launch launch = launch_of(arena, *path);
        if (!launch.binary.is_program) continue; /* refused later */
        Facts facts;
        if (!facts_of_bytes(arena, *path, launch.contents, &facts)) return false;
        /* Only the runner knows of glibc's floors, and only the facts of a static program's libc.
         */
        const Target *target = facts.target && !launch.binary.loader
                                   ? facts.target
                                   : runner_guess_target(arena, &launch);
        if (!target) return false;
        add_target(arena, targets, target);
    }
    if (!targets->count) add_target(arena, targets, target_host());
    return true;
}

static bool choose_targets(Arena *arena, const Settings *settings, const SettingsFile *file,
                           TargetList *targets) {
    FOR_EACH (spelling, settings->values[SETTING_TARGETS]) {
        const Target *target = triple_require(arena, *spelling);
        if (!target) return false;
        add_target(arena, targets, target);
    }
    if (targets->count) return true;
    FOR_EACH (listed, file->targets) add_target(arena, targets, listed->target);
    return targets->count || guess_targets(arena, settings, targets);
}

static Edition new_edition(Arena *arena, Release *release, const Target *target,
                           const Settings *given, const SettingsFile *file) {
    Edition edition = {
        .release = release,
        .target = target,
        .stem = text_format(arena, "%s-%s-%s", release->name, release->version, target->name),
        .scratch = staging_temporary(&release->staging, target->name),
        .contents.target = target,
        .debug_contents.target = target,
    };
    settings_merge(arena, &edition.settings, &file->common);
    FOR_EACH (listed, file->targets)
        if (listed->target == target) settings_merge(arena, &edition.settings, &listed->settings);
    settings_merge(arena, &edition.settings, given);
    return edition;
}

static bool add_binary(Arena *arena, Edition *edition, const char *path, const Launch *launch) {
    const Target *target = edition->target;
    unsigned glibc = binary_glibc_needed(launch->contents);
    if (glibc > target->glibc) {
        report_error("%s needs glibc 2.%u, which %s does not promise", path, glibc, target->name);
        return FAIL_HELP("build it with -target %s, or package it for a later floor", target->name);
    }
    bool lacks_extension = target->platform->system == OS_WINDOWS && !*path_extension(path);
    const char *place = text_format(arena, "%s%s", path_name(path), lacks_extension ? ".exe" : "");
    return contents_add(arena, &edition->contents, (Entry){place, path, ENTRY_PROGRAM, NULL});
}

static bool refuse_binary(Arena *arena, const char *path, const Launch *launch) {
    if (!launch->binary.is_program) {
        report_error("%s is not a program", path);
        return FAIL_HELP("--include takes other files, and bitcode is given as a source is");
    }
    report_error("%s was built for %s%s, and suits none of the targets that it is given for", path,
                 binary_describe(arena, &launch->binary),
                 launch->binary.loader ? text_format(arena, " with %s", launch->binary.loader)
                                       : "");
    return FAIL_HELP("add its target, or leave it out");
}

/* Each goes to the targets that it runs on, so that one command can pack a program for each. */
static bool share_out_binaries(Arena *arena, Release *release, bool all_targets_chosen) {
    Strings all = {0};
    Map used = {0};
    FOR_EACH (edition, release->editions) {
        Strings paths = {0};
        if (!read_binaries(arena, &edition->settings, &paths)) return false;
        strings_add_all(arena, &all, paths);
        FOR_EACH (path, paths) {
            Launch launch = launch_of(arena, *path);
            if (!launch.binary.is_program) return refuse_binary(arena, *path, &launch);
            if (!binary_runs_on(&launch.binary, edition->target)) continue;
            if (!add_binary(arena, edition, *path, &launch)) return false;
            map_set(arena, &used, *path, *path);
        }
    }
    FOR_EACH (path, all) {
        if (!all_targets_chosen || map_get(&used, *path)) continue;
        Launch launch = launch_of(arena, *path);
        return refuse_binary(arena, *path, &launch);
    }
    return true;
}

static Product new_product(Arena *arena, Release *release, const char *name) {
    const char *path = path_join(arena, release->folder, name);
    const char *signature = text_format(arena, "%s.minisig", path);
    Product product = {name, staging_output(&release->staging, path, OUTPUT_BINARY), NULL};
    if (settings_text(&release->settings, SETTING_SIGN))
        product.staged_signature = staging_output(&release->staging, signature, OUTPUT_BINARY);
    else if (file_exists(signature))
        report_warning("%s is of an earlier release, and this one is not signed", signature);
    return product;
}

static bool plan_products(Arena *arena, Release *release) {
    FOR_EACH (edition, release->editions) {

        FOR_EACH (entry, edition->contents.entries)
            staging_protect(&release->staging, (*entry)->source);
        FOR_EACH (archive, edition->archives)
            archive->product =
                new_product(arena, release,
                            text_format(arena, "%s%s.%s", edition->stem,
                                        archive->is_debug ? "-debug" : "", archive->format->name));
    }
    release->manifest = new_product(
        arena, release, text_format(arena, "%s-%s.json", release->name, release->version));
    release->sums = new_product(arena, release, "SHA256SUMS");
    FOR_EACH (output, release->staging.outputs)
        if ((*output)->is_stream && !folder_exists((*output)->path))
            return FAIL("cannot replace %s: it is not an ordinary file", (*output)->path);
    return staging_check(&release->staging);
}

bool release_plan(Arena *arena, const Settings *given, const SettingsFile *file, Release *release) {
    *release = (Release){.staging = staging_new(arena)};
    Settings *settings = &release->settings;
    settings_merge(arena, settings, &file->common);
    settings_merge(arena, settings, given);
    const char *folder = settings_text(settings, SETTING_OUTPUT);
    release->folder = folder ? folder : "dist";
    TargetList targets = {0};
    if (!read_word(arena, settings, SETTING_NAME, &release->name) ||
        !read_word(arena, settings, SETTING_VERSION, &release->version) ||
        !check_texts(arena, settings) || !read_time(arena, &release->time) ||
        !choose_targets(arena, settings, file, &targets))
        return false;
    FOR_EACH (target, targets)
        VECTOR_PUSH(arena, &release->editions, new_edition(arena, release, *target, given, file));
    bool all_targets_chosen =
        given->values[SETTING_BIN].count || targets.count >= file->targets.count;
    if (!share_out_binaries(arena, release, all_targets_chosen) || !formats_choose(arena, release))
        return false;
    FOR_EACH (edition, release->editions)
        if (!edition_plan(arena, edition)) return false;
    return plan_products(arena, release);
}
