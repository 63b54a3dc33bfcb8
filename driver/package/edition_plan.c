/* What concerns one target: what to build, with which flags, and which files to include. */
#include "driver/package/release.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/lock.h"

#include <fnmatch.h>
#include <string.h>

const char *edition_project(const Edition *edition) {
    const char *cmake = settings_text(&edition->settings, SETTING_CMAKE);
    return cmake ? cmake : settings_text(&edition->settings, SETTING_MESON);
}

/* "!PATTERN" takes back those of the earlier sources that fit it. */
static bool expand_sources(Arena *arena, Strings patterns, Strings *sources) {
    FOR_EACH (pattern, patterns) {
        if (**pattern != '!') {
            if (!pattern_expand(arena, *pattern, sources)) return false;
            continue;
        }
        Strings before = *sources;
        *sources = (Strings){0};
        FOR_EACH (source, before)
            if (fnmatch(*pattern + 1, *source, FNM_PATHNAME) != 0)
                strings_add(arena, sources, *source);
        if (sources->count == before.count)
            return FAIL("'%s' leaves out none of the sources before it", *pattern);
    }
    return true;
}

static bool plan_programs(Arena *arena, Edition *edition) {
    Settings *settings = &edition->settings;
    Strings shared = settings->values[SETTING_SOURCES];
    if (!settings->programs.count && (shared.count || settings->flags_have_inputs))
        VECTOR_PUSH(arena, &settings->programs, {.name = edition->release->name});
    FOR_EACH (program, settings->programs) {
        Strings patterns = {0};
        strings_add_all(arena, &patterns, shared);
        strings_add_all(arena, &patterns, program->sources);
        Strings paths = {0};
        if (!expand_sources(arena, patterns, &paths)) return false;
        program->sources = (Strings){0};
        FOR_EACH (path, paths) {
            const char *source = strchr("-@", **path) ? path_join(arena, ".", *path) : *path;
            if (!strings_contain(program->sources, source))
                strings_add(arena, &program->sources, source);
        }
    }
    return true;
}

static bool check_work(Arena *arena, const Edition *edition) {
    const Settings *settings = &edition->settings;
    const char *name = edition->target->name;
    size_t kinds = (size_t)(settings->programs.count > 0) +
                   (settings->values[SETTING_CMAKE].count > 0) +
                   (settings->values[SETTING_MESON].count > 0);
    if (kinds > 1) return FAIL("a release is built from sources, CMake or Meson: choose one");
    if (!kinds && !edition->contents.entries.count) {
        report_error("there is no program to package for %s", name);
        return FAIL_HELP("give sources, --bin PROGRAM, --cmake FOLDER or --meson FOLDER");
    }
    if (settings->values[SETTING_OPTIONS].count && !edition_project(edition))
        return FAIL("only a CMake or Meson project takes %s",
                    setting_title(arena, SETTING_OPTIONS));
    if (edition->is_bitcode && !settings->programs.count)
        return FAIL("--format bitcode needs sources or a .bc file, and %s has none", name);
    if (settings_say(settings, SETTING_DEBUG) && (!kinds || edition->is_bitcode))
        return FAIL("--debug is for machine code that langc builds, and %s has none", name);
    if (settings_say(settings, SETTING_TEST) && edition->target->cannot_run) {
        report_error("no emulator runs programs for %s here, so they cannot be tested", name);
        return FAIL_HELP("put `test: false` under that target in langc.yaml");
    }
    return true;
}

static bool check_flags(const Options *options) {
    static const Option own[] = {OPTION_TARGET,      OPTION_WIDTH,   OPTION_SYSROOT,
                                 OPTION_OUTPUT,      OPTION_SHARED,  OPTION_DRY_RUN,
                                 OPTION_RELOCATABLE, OPTION_VERSION, OPTION_HELP};
    bool is_usable = options->goal == GOAL_LINK && !options->queries.count;
    for (size_t i = 0; i < COUNT_OF(own); i++) is_usable &= !options->given[own[i]];
    if (!is_usable) {
        report_error("the compiler's flags cannot choose a release's target or kind of output");
        return FAIL_HELP("leave out -c, -S, -E, -r, -shared, -###, -m32, -m64 and --sysroot, and "
                         "keep -o and -target out of `flags:`");
    }
    FOR_EACH (source, options->sources)
        if (text_equal(source->path, "-"))
            return FAIL("standard input cannot be a source of a release; save it in a file");
    return true;
}

static bool plan_flags(Arena *arena, Edition *edition) {
    Strings flags = edition->settings.values[SETTING_FLAGS];
    Options options = {0};
    if (!options_parse(arena, flags, &options) || !check_flags(&options)) return false;
    FOR_EACH (operand, options.operands)
        if (operand->kind == OPERAND_WORD && text_starts_with(operand->text, "-L"))
            strings_add(arena, &edition->library_folders, operand->text + strlen("-L"));
    bool builds = edition->settings.programs.count || edition_project(edition);
    FOR_EACH (flag, options.passed)
        if (!builds && !text_starts_with(flag->words.items[0], "-L"))
            report_warning("%s is not used, because nothing is built for %s", flag->words.items[0],
                           edition->target->name);
    return true;
}

static bool find_sysroot(Arena *arena, Edition *edition) {
    const Options options = {.given[OPTION_TARGET] = edition->target->name};
    Manifest manifest;
    if (!toolchain_find(arena, &options, edition->target, &edition->toolchain) ||
        !sysroot_require_locked(arena, edition->target, &edition->sysroot) ||
        !manifest_read(arena, edition->sysroot.root, &manifest))
        return false;
    edition->sysroot_packages = manifest.packages;
    return true;
}

/* The next release would have this one inside it. */
static bool holds_output(Arena *arena, const Release *release, const char *folder) {
    const char *output = release->folder;
    while (!file_exists(output) && !text_is_one_of(output, ". /"))
        output = path_folder(arena, output);
    const char *real_output = file_real_path(arena, output);
    const char *real = file_real_path(arena, folder);
    return real && real_output && path_below(real_output + 1, real + 1);
}

/* `place` is NULL for the top folder, and ends with a slash for a folder to put the path in. */
static bool include_path(Arena *arena, Edition *edition, const char *path, const char *place) {
    const char *name = path_confine(arena, path);
    if (!name || !*name) name = file_real_path(arena, path);
    if (!place || text_ends_with(place, "/"))
        place = path_join(arena, place ? place : "", path_name(name ? name : path));
    const char *inside = *place == '/' ? NULL : path_confine(arena, place);
    if (!inside) return FAIL("%s would go to %s, which is outside the release", path, place);
    if (!folder_exists(path))
        return contents_add_file(arena, &edition->contents, path,
                                 *inside ? inside : path_name(path));
    if (!holds_output(arena, edition->release, path))
        return contents_add_folder(arena, &edition->contents, path, inside);
    report_error("%s cannot be included, because it holds the output folder", path);
    return FAIL_HELP("name its files instead, or choose another folder with -o");
}

static bool plan_includes(Arena *arena, Edition *edition) {
    FOR_EACH (wish, edition->settings.values[SETTING_INCLUDE]) {
        const char *equals = file_exists(*wish) ? NULL : strrchr(*wish, '=');
        const char *pattern = equals ? text_slice(arena, *wish, (size_t)(equals - *wish)) : *wish;
        Strings paths = {0};
        if (!pattern_expand(arena, pattern, &paths)) return false;
        FOR_EACH (path, paths)
            if (!include_path(arena, edition, *path, equals ? equals + 1 : NULL)) return false;
    }
    return true;
}

bool edition_plan(Arena *arena, Edition *edition) {
    return plan_programs(arena, edition) && plan_flags(arena, edition) &&
           check_work(arena, edition) && find_sysroot(arena, edition) &&
           plan_includes(arena, edition);
}
