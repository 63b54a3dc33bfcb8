#include "sysroots/apt.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"
#include "sysroots/store.h"

#include <stdio.h>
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
                               "Debug::NoLocking \"true\";\n";

static bool help_without_mirror(void) {
    return FAIL_HELP("set LANGC_DEBIAN_MIRROR to the URL of a Debian mirror");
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
    if (!mirror && !interrupt_pending()) {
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
                                     "Types: deb\nURIs: %s\nSuites: %s\nComponents: "
                                     "main\nArchitectures: %s\nTargets: Packages\n",
                                     mirror, suite, architecture);
    const char *empty = path_join(arena, apt->folder, "empty");
    /* apt rebuilds its index whenever the status file's time changes. */
    written = written && file_write_text(settings_path, settings) &&
              (file_exists(empty) || file_write_text(empty, "")) &&
              file_write_text(path_join(arena, apt->folder, "sources/debian.sources"), source);
    return written ? copy_keyring(apt) : FAIL_SYSTEM("cannot write in %s", apt->folder);
}

/* Runs apt-get in an empty folder, where it puts what it downloads. */
static bool run(const Apt *apt, Strings arguments, const char *purpose, Captured *captured) {
    Arena *arena = apt->arena;
    Program program = {.folder = path_join(arena, apt->folder, "downloads")};
    if (!folder_remove(program.folder) || !folder_make(arena, program.folder))
        return FAIL_SYSTEM("cannot make %s", program.folder);
    STRINGS_ADD(arena, &program.words, apt->program, "-q");
    strings_add_all(arena, &program.words, apt->options);
    strings_add_all(arena, &program.words, arguments);
    STRINGS_ADD(arena, &program.settings, "LC_ALL=C");
    if (process_run(arena, &program, captured)) return true;
    if (interrupt_pending()) return false;
    fputs(captured->errors.data, stderr);
    return FAIL("apt-get could not %s (%s)", purpose, apt->origin);
}

bool apt_open(Arena *arena, const char *suite, const char *architecture, Apt *apt) {
    *apt = (Apt){.arena = arena,
                 .program = process_find(arena, "apt-get"),
                 .lock = -1,
                 .origin = text_format(arena, "debian/%s/%s", suite, architecture),
                 .folder = cache_path(arena, text_format(arena, "apt/%s-%s", suite, architecture))};
    if (!apt->program) {
        report_error("fetching Debian's packages needs apt-get, which is not on PATH");
        return help_without_mirror();
    }
    const char *mirror = find_mirror(arena, apt->program);
    if (!mirror) return false;
    if (!apt->folder) return FAIL("there is no place for downloads: set LANGC_CACHE or HOME");
    if (folder_make(arena, apt->folder))
        apt->lock = file_lock(path_join(arena, apt->folder, "langc.lock"));
    if (apt->lock < 0)
        return !interrupt_pending() && FAIL_SYSTEM("cannot use the download cache %s", apt->folder);
    if (!write_state(apt, mirror, suite, architecture)) return false;
    Strings update = {0};
    STRINGS_ADD(arena, &update, "update");
    Captured captured;
    return run(apt, update, "read the package lists", &captured) ||
           (!interrupt_pending() && help_without_mirror());
}

void apt_close(Apt *apt) {
    if (apt->lock >= 0) close(apt->lock);
    apt->lock = -1;
}

typedef struct {
    Package package;
    const char *file;
} Download;

/* A line of --print-uris is: 'URI' NAME_VERSION_ARCHITECTURE.deb SIZE SHA256:HASH */
static bool parse_download(const Apt *apt, const char *line, Download *download) {
    Strings fields = strings_split(apt->arena, line, " ");
    if (*line != '\'' || fields.count != 4) return false;
    Strings parts = strings_split(apt->arena, fields.items[1], "_");
    const char *hash = text_after(fields.items[3], "SHA256:");
    if (parts.count < 2 || !hash) return false;
    const char *version = text_replace(apt->arena, parts.items[1], "%3a", ":");
    *download = (Download){{parts.items[0], version, apt->origin, hash, NULL}, fields.items[1]};
    return true;
}

bool apt_fetch(Apt *apt, Strings names, Packages *packages) {
    Arena *arena = apt->arena;
    Strings query = {0};
    STRINGS_ADD(arena, &query, "download", "--print-uris", "--");
    strings_add_all(arena, &query, names);
    Captured captured;
    if (!run(apt, query, "find the packages", &captured)) return false;

    Strings fetch = {0};
    STRINGS_ADD(arena, &fetch, "download", "--");
    VECTOR(Download) missing = {0};
    size_t found = 0;
    Strings lines = strings_split(arena, captured.output.data, "\n");
    strings_sort(lines);
    FOR_EACH (line, lines) {
        Download download;
        if (!parse_download(apt, *line, &download)) continue;
        if (!package_is_cached(arena, &download.package)) {
            VECTOR_PUSH(arena, &missing, download);
            strings_add(
                arena, &fetch,
                text_format(arena, "%s=%s", download.package.name, download.package.version));
        }
        VECTOR_PUSH(arena, packages, download.package);
        found++;
    }
    if (found != names.count)
        return FAIL("apt-get gave no SHA-256 for some of: %s", strings_join(arena, names, " "));
    if (missing.count && !run(apt, fetch, "download the packages", &captured)) return false;
    FOR_EACH (download, missing)
        if (!package_admit(arena, &download->package,
                           text_format(arena, "%s/downloads/%s", apt->folder, download->file)))
            return false;
    return true;
}
