#include "sysroots/fetch/apt_state.h"

#include "support/file.h"
#include "support/path.h"
#include "support/progress.h"
#include "support/report.h"
#include "sysroots/fetch/package.h"

#include <string.h>
#include <unistd.h>

static const char default_keyring[] = "/usr/share/keyrings/debian-archive-keyring.gpg";

/* The system's settings stay (proxies, certificates), but its hooks are about its own packages. */
static const char settings[] = "#clear APT::Update::Pre-Invoke;\n"
                               "#clear APT::Update::Post-Invoke;\n"
                               "#clear APT::Update::Post-Invoke-Success;\n"
                               "#clear APT::Update::Post-Invoke-Stats;\n"
                               "#clear APT::Architectures;\n"
                               "#clear APT::Default-Release;\n"
                               "APT::Update::Error-Mode \"any\";\n"
                               "APT::Install-Recommends \"false\";\n"
                               "APT::Install-Suggests \"false\";\n"
                               "Acquire::GzipIndexes \"true\";\n"
                               "Acquire::AllowInsecureRepositories \"false\";\n"
                               "APT::Get::AllowUnauthenticated \"false\";\n"
                               "Acquire::ForceHash \"SHA256\";\n"
                               "APT::Cmd::Pattern-Only \"true\";\n"
                               "Debug::NoLocking \"true\";\n";

static bool help_without_mirror(void) {
    report_help("set LANGC_DEBIAN_MIRROR to the URL of a Debian mirror");
    return help_with_packs();
}

/* The system's own source of Debian's main archive, or NULL. Other archives borrow the suite names.
 */
static const char *system_mirror(Arena *arena, const char *program) {
    Program listing = {0};
    STRINGS_ADD(arena, &listing.words, program, "indextargets", "--no-release-info", "--format",
                "$(RELEASE) $(COMPONENT) $(REPO_URI)");
    Captured captured;
    if (!process_run(arena, &listing, &captured)) return NULL;
    Strings lines = strings_split(arena, captured.output.data, "\n");
    FOR_EACH (line, lines) {
        Strings fields = strings_split(arena, *line, " ");
        if (fields.count == 3 && text_equal(fields.items[1], "main") &&
            text_is_one_of(
                fields.items[0],
                "bullseye bookworm trixie forky sid oldstable stable testing unstable") &&
            (text_ends_with(fields.items[2], "/debian/") ||
             text_ends_with(fields.items[2], "/debian.list/")))
            return fields.items[2];
    }
    return NULL;
}

static const char *find_mirror(Arena *arena, const char *program) {
    const char *mirror = process_setting("LANGC_DEBIAN_MIRROR");
    if (mirror && (strpbrk(mirror, " \t\r\n") || !strchr(mirror, ':'))) {
        report_error("LANGC_DEBIAN_MIRROR is not a URL: '%s'", mirror);
        return NULL;
    }
    if (!mirror) mirror = system_mirror(arena, program);
    if (!mirror) {
        report_error("this system's apt sources have no Debian mirror to fetch packages from");
        help_without_mirror();
    }
    return mirror;
}

static bool copy_keyring(const Apt *apt) {
    Arena *arena = apt->arena;
    const char *path = process_setting("LANGC_DEBIAN_KEYRING");
    Bytes keyring;
    if (!file_read(arena, path ? path : default_keyring, &keyring)) {
        report_system_error("cannot read Debian's signing keys, %s", path ? path : default_keyring);
        return FAIL_HELP(
            "install debian-archive-keyring, or set LANGC_DEBIAN_KEYRING to a copy of them");
    }
    /* apt tells the two encodings apart by name. */
    const char *folder = path_join(arena, apt->folder, "keys");
    const char *copy = path_join(
        arena, folder, text_starts_with(keyring.data, "-----") ? "debian.asc" : "debian.gpg");
    return (folder_remove(folder) && folder_make(arena, folder) && file_write(copy, keyring)) ||
           FAIL_SYSTEM("cannot write %s", copy);
}

static bool write_state(Apt *apt, const char *mirror, const char *suite, const char *architecture) {
    static const struct {
        const char *setting, *name;
    } places[] = {
        {"Dir::State", ""},
        {"Dir::State::lists", "lists"},
        {"Dir::State::status", "empty"},
        {"Dir::Cache", ""},
        {"Dir::Cache::archives", "archives"},
        {"Dir::Cache::pkgcache", "index.bin"},
        {"Dir::Cache::srcpkgcache", "source-index.bin"},
        {"Dir::Etc::sourcelist", "empty"},
        {"Dir::Etc::sourceparts", "sources"},
        {"Dir::Etc::preferences", "empty"},
        {"Dir::Etc::preferencesparts", "none"},
        {"Dir::Etc::trusted", "absent.gpg"},
        {"Dir::Etc::trustedparts", "keys"},
    };
    Arena *arena = apt->arena;
    const char *settings_path = path_join(arena, apt->folder, "apt.conf");
    STRINGS_ADD(arena, &apt->options, "-c", settings_path, "-o",
                text_format(arena, "APT::Architecture=%s", architecture));
    for (size_t i = 0; i < COUNT_OF(places); i++)
        STRINGS_ADD(arena, &apt->options, "-o",
                    text_format(arena, "%s=%s/%s", places[i].setting, apt->folder, places[i].name));
    Strings folders = strings_split(arena, "lists/partial archives/partial sources none", " ");
    bool written = true;
    FOR_EACH (folder, folders)
        written = written && folder_make(arena, path_join(arena, apt->folder, *folder));
    const char *source = text_format(arena,
                                     "Types: %s\n"
                                     "URIs: %s\n"
                                     "Suites: %s\n"
                                     "Components: main\n"
                                     "Targets: %s\n",
                                     apt->is_source ? "deb-src" : "deb", mirror, suite,
                                     apt->is_source ? "Sources" : "Packages");
    const char *empty = path_join(arena, apt->folder, "empty");
    /* apt rebuilds its index whenever the status file's time changes. */
    written = written && file_write_text(settings_path, settings) &&
              (file_exists(empty) || file_write_text(empty, "")) &&
              file_write_text(path_join(arena, apt->folder, "sources/debian.sources"), source);
    return written ? copy_keyring(apt) : FAIL_SYSTEM("cannot write in %s", apt->folder);
}

typedef struct {
    const Apt *apt;
    size_t size;
} Watch;

static void show_progress(const void *context) {
    const Watch *watch = context;
    Arena scratch = {0};
    size_t done = 0;
    Strings names = folder_list(&scratch, watch->apt->downloads);
    FOR_EACH (name, names) done += file_size(path_join(&scratch, watch->apt->downloads, *name));
    progress_show(watch->size ? "downloading from" : "asking", watch->apt->origin, done,
                  watch->size);
    arena_release(&scratch);
}

bool apt_run(const Apt *apt, const char *tool, Strings arguments, size_t size, Captured *captured) {
    Arena *arena = apt->arena;
    const char *path = process_find(arena, tool);
    if (!path) return FAIL("%s is not on PATH", tool);
    if (!folder_remove(apt->downloads) || !folder_make(arena, apt->downloads))
        return FAIL_SYSTEM("cannot make %s", apt->downloads);
    Program program = {
        .folder = apt->downloads, .tick = show_progress, .context = &(Watch){apt, size}};
    STRINGS_ADD(arena, &program.words, path, "-q");
    strings_add_all(arena, &program.words, apt->options);
    strings_add_all(arena, &program.words, arguments);
    STRINGS_ADD(arena, &program.settings, "LC_ALL=C");
    return process_run_or_tell(arena, &program, captured);
}

bool apt_open(Arena *arena, const char *origin, Apt *apt) {
    Strings parts = strings_split(arena, origin, "/");
    *apt = (Apt){.arena = arena,
                 .origin = origin,
                 .is_source = text_equal(parts.items[2], "source"),
                 .lock = -1};
    const char *program = process_find(arena, "apt-get");
    if (!program) {
        report_error("fetching Debian's packages needs apt-get, which is not on PATH");
        report_help(
            "install apt, which works on any Linux with LANGC_DEBIAN_MIRROR set to a mirror's URL");
        return help_with_packs();
    }
    const char *mirror = find_mirror(arena, program);
    const char *name = text_format(arena, "apt/%s-%s", parts.items[1], parts.items[2]);
    if (!mirror || !cache_open_folder(arena, name, &apt->folder, &apt->lock)) return false;
    apt->downloads = path_join(arena, apt->folder, "downloads");
    if (!write_state(apt, mirror, parts.items[1], apt->is_source ? "amd64" : parts.items[2]))
        return false;
    Strings update = {0};
    STRINGS_ADD(arena, &update, "update");
    Captured captured;
    if (apt_run(apt, "apt-get", update, 0, &captured)) return true;
    report_error("apt-get could not read the package list of %s", origin);
    return help_without_mirror();
}

void apt_close(Apt *apt) {
    if (apt->lock >= 0) close(apt->lock);
    apt->lock = -1;
}
