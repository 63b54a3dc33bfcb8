/* Building a CMake or Meson project, and taking what it installs. */
#include "driver/package/steps.h"

#include "driver/env/env.h"
#include "driver/jobs/slots.h"
#include "driver/package/formats.h"
#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"

#include <stdio.h>

/* Relative to the project's scratch folder, where the commands run. */
#define TOOLCHAIN "toolchain"
#define BUILD "build"

typedef struct {
    Setting setting;
    const char *name; /* of the program, and of its format in `langc env` */
    const char *main_file;
    /* Words separated by spaces, in which {source}, {here}, {prefix} and {jobs} are replaced. */
    const char *configure, *compile, *install;
    const char *link_flags; /* for Linux */
} BuildSystem;

/* CMake's usual build has this machine's folders in its RPATH, and so in its size and build ID. */
static const BuildSystem build_systems[] = {
    {SETTING_CMAKE, "cmake", "CMakeLists.txt",
     "-S {source} -B " BUILD " --toolchain {here}/" TOOLCHAIN " --no-warn-unused-cli "
     "-DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX={prefix} -DCMAKE_INSTALL_LIBDIR:PATH=lib "
     "-DCMAKE_BUILD_WITH_INSTALL_RPATH=ON -DCMAKE_INSTALL_RPATH=$ORIGIN/../lib",
     "--build " BUILD " --parallel {jobs}", "--install " BUILD, "-Wl,--disable-new-dtags"},
    {SETTING_MESON, "meson", "meson.build",
     "setup " BUILD " {source} --cross-file {here}/" TOOLCHAIN
     " --buildtype release --prefix {prefix} --libdir lib",
     "compile -C " BUILD " -j {jobs}", "install -C " BUILD " --no-rebuild",
     "-Wl,--disable-new-dtags -Wl,-rpath,$ORIGIN/../lib"},
};

typedef struct {
    Arena *arena;
    Edition *edition;
    const BuildSystem *system;
    const char *tool, *source, *here;
    Strings settings;
    size_t jobs;
} Project;

/* Response files and both build systems read words as a shell would, except that clang keeps the
 * backslash special between single quotes. */
static const char *quoted(Arena *arena, const char *word) {
    word = text_replace(arena, text_replace(arena, word, "\\", "\\\\"), "\"", "\\\"");
    return text_format(arena, "\"%s\"", word);
}

/* In a file, the flags reach the compiler with no build system's escapes in the way. */
static bool write_flags(const Project *project, const char *path) {
    Arena *arena = project->arena;
    const char *build = path_join(arena, project->here, BUILD);
    Strings flags = {0};
    /* Meson names sources from the build folder. */
    add_prefix_map(arena, &flags, path_relative(arena, build + 1, project->source + 1), ".");
    add_prefix_map(arena, &flags, project->source, ".");
    strings_add_all(arena, &flags, edition_common_flags(arena, project->edition));
    add_prefix_map(arena, &flags, project->here, "scratch");
    strings_add(arena, &flags, "--start-no-unused-arguments");
    strings_add_all(arena, &flags, project->edition->settings.values[SETTING_FLAGS]);
    strings_add(arena, &flags, "--end-no-unused-arguments");
    FOR_EACH (flag, flags) *flag = quoted(arena, *flag);
    return file_write_text(path, strings_join(arena, flags, "\n")) ||
           FAIL_SYSTEM("cannot write %s", path);
}

static bool prepare(Project *project) {
    Arena *arena = project->arena;
    const Target *target = project->edition->target;
    const char *flags_path = path_join(arena, project->here, "flags");
    const char *toolchain_path = path_join(arena, project->here, TOOLCHAIN);
    const char *toolchain = env_text(arena, target, project->system->name);
    if (!toolchain || !write_flags(project, flags_path)) return false;
    if (!file_write_text(toolchain_path, toolchain))
        return FAIL_SYSTEM("cannot write %s", toolchain_path);
    const char *flags = quoted(arena, text_format(arena, "@%s", flags_path));
    bool is_linux = target->platform->system == OS_LINUX;
    STRINGS_ADD(
        arena, &project->settings, text_format(arena, "CFLAGS=%s", flags),
        text_format(arena, "CXXFLAGS=%s", flags), text_format(arena, "ASMFLAGS=%s", flags),
        text_format(arena, "LDFLAGS=%s %s", flags, is_linux ? project->system->link_flags : ""),
        text_format(arena, "DESTDIR=%s/installed", project->here),
        text_format(arena, "TMPDIR=%s", project->here), "CPPFLAGS=", "MAKEFLAGS=", "LANGC_JOBS=1",
        process_find(arena, "ninja") ? "CMAKE_GENERATOR=Ninja" : "CMAKE_GENERATOR=Unix Makefiles");
    return true;
}

static const char *expand(const Project *project, const char *word) {
    Arena *arena = project->arena;
    if (text_equal(word, "{source}")) return project->source;
    if (text_equal(word, "{jobs}")) return text_format(arena, "%zu", project->jobs);
    if (text_starts_with(word, "{here}")) return text_replace(arena, word, "{here}", project->here);
    return text_replace(arena, word, "{prefix}", deb_prefix(arena, project->edition->release));
}

/* What it prints is shown only if it fails. */
static bool run_step(const Project *project, const char *step, const char *words, Strings more) {
    Arena *arena = project->arena;
    Program program = {.folder = project->here, .settings = project->settings};
    strings_add(arena, &program.words, project->tool);
    Strings each = strings_split(arena, words, " ");
    FOR_EACH (word, each) strings_add(arena, &program.words, expand(project, *word));
    strings_add_all(arena, &program.words, more);
    Captured captured;
    bool succeeded = process_run(arena, &program, &captured);
    const char *output = linked_read_trace(arena, project->edition, captured.output.data);
    if (succeeded || interrupt_pending()) return succeeded;
    fprintf(stderr, "%s%s", output, captured.errors.data);
    return FAIL("%s could not %s %s", project->system->name, step,
                edition_project(project->edition));
}

/* Ninja knows no jobserver, so its slots are taken for it. */
static bool compile(Project *project) {
    size_t share = project->edition->release->jobs_each;
    Slots slots;
    if (!slots_open(project->arena, share, &slots)) return false;
    while (project->jobs < share && slots_take(&slots)) project->jobs++;
    bool compiled = run_step(project, "build", project->system->compile, (Strings){0});
    while (slots.used) slots_give_back(&slots);
    slots_close(&slots);
    return compiled;
}

static bool take_installed(const Project *project) {
    Arena *arena = project->arena;
    Edition *edition = project->edition;
    const char *root = path_join(arena, project->here, "installed");
    const char *prefix = deb_prefix(arena, edition->release) + 1;
    FolderEntries entries = {0};
    if (folder_exists(root) && !folder_walk(arena, root, &entries))
        return FAIL_SYSTEM("cannot read %s", root);
    if (!entries.count) {
        report_error("the project in %s installs nothing", edition_project(edition));
        return FAIL_HELP("a release is what it installs: give its programs an install rule");
    }
    FOR_EACH (entry, entries) {
        if (path_below(entry->path, prefix)) continue;
        report_error("the project installs /%s, which is outside its prefix /%s", entry->path,
                     prefix);
        return FAIL_HELP("make that destination relative, with one of its options if it has one");
    }
    return contents_add_folder(arena, &edition->contents, path_join(arena, root, prefix), "") &&
           linked_read_maps(arena, edition, path_join(arena, project->here, BUILD));
}

bool project_build(Arena *arena, Edition *edition) {
    const BuildSystem *system = build_systems;
    for (size_t i = 0; i < COUNT_OF(build_systems); i++)
        if (settings_text(&edition->settings, build_systems[i].setting)) system = &build_systems[i];
    const char *folder = edition_project(edition);
    Project project = {.arena = arena,
                       .edition = edition,
                       .system = system,
                       .tool = process_find(arena, system->name),
                       .source = file_real_path(arena, folder),
                       .here = file_real_path(arena, edition->scratch)};
    if (!project.source || !file_exists(path_join(arena, folder, system->main_file)))
        return FAIL("there is no %s in %s", system->main_file, folder);
    if (!project.tool)
        return FAIL("building %s needs %s, which is not on PATH", folder, system->name);
    return prepare(&project) &&
           run_step(&project, "configure", system->configure,
                    edition->settings.values[SETTING_OPTIONS]) &&
           compile(&project) && run_step(&project, "install", system->install, (Strings){0}) &&
           take_installed(&project);
}
