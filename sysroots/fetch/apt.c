#include "sysroots/fetch/apt.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/fetch/apt_state.h"

#include <stdlib.h>
#include <string.h>

/* A line of --print-uris is: 'URI' NAME_VERSION_ARCHITECTURE.deb SIZE SHA256:HASH */
static bool parse_download(const Apt *apt, const char *line, Download *download) {
    Strings fields = strings_split(apt->arena, line, " ");
    if (*line != '\'' || fields.count != 4) return false;
    const char *file = fields.items[1];
    Strings parts = strings_split(apt->arena, file, "_");
    const char *hash = text_after(fields.items[3], "SHA256:");
    if (parts.count < 2 || !hash) return false;
    char *version = text_replace(apt->arena, parts.items[1], "%3a", ":");
    if (apt->is_source) {
        char *rest = strstr(version, ".orig.tar.");
        if (!rest || text_ends_with(file, ".asc")) return false;
        *rest = '\0';
    }
    *download = (Download){{parts.items[0], version, apt->origin, hash, NULL, NULL, {0}},
                           file,
                           strtoul(fields.items[2], NULL, 10)};
    return true;
}

static bool get(const Apt *apt, Strings wishes, bool only_list, size_t size, Captured *captured) {
    Strings arguments = {0};
    if (apt->is_source)
        STRINGS_ADD(apt->arena, &arguments, "source", "--only-source", "--download-only",
                    "--tar-only");
    else STRINGS_ADD(apt->arena, &arguments, "download");
    if (only_list) STRINGS_ADD(apt->arena, &arguments, "--print-uris");
    STRINGS_ADD(apt->arena, &arguments, "--");
    /* A source's version here is upstream's, which apt does not take. The hash is what counts. */
    FOR_EACH (wish, wishes)
        strings_add(apt->arena, &arguments, apt->is_source ? wish_name(apt->arena, *wish) : *wish);
    return apt_run(apt, "apt-get", arguments, size, captured) ||
           FAIL("apt-get could not %s the packages in %s", only_list ? "find" : "download",
                apt->origin);
}

static bool download_missing(const Apt *apt, Downloads missing) {
    Arena *arena = apt->arena;
    Strings wishes = {0};
    size_t size = 0;
    FOR_EACH (download, missing) {
        strings_add(arena, &wishes,
                    text_format(arena, "%s=%s", download->package.name, download->package.version));
        size += download->size;
    }
    Captured captured;
    if (missing.count && !get(apt, wishes, false, size, &captured)) return false;
    FOR_EACH (download, missing)
        if (!package_admit(arena, &download->package,
                           path_join(arena, apt->downloads, download->file)))
            return false;
    return true;
}

static bool fetch(const Apt *apt, Strings wishes, Packages *packages) {
    Captured captured;
    if (!get(apt, wishes, true, 0, &captured)) return false;
    Downloads missing = {0};
    Strings lines = strings_split(apt->arena, captured.output.data, "\n");
    FOR_EACH (line, lines) {
        Download download;
        if (!parse_download(apt, *line, &download)) continue;
        if (!package_is_cached(apt->arena, &download.package))
            VECTOR_PUSH(apt->arena, &missing, download);
        VECTOR_PUSH(apt->arena, packages, download.package);
    }
    return download_missing(apt, missing);
}

bool apt_fetch(Arena *arena, const char *origin, Strings wishes, Packages *packages) {
    Apt apt;
    bool fetched = apt_open(arena, origin, &apt) && fetch(&apt, wishes, packages);
    apt_close(&apt);
    return fetched;
}

/* A dpkg status file that has the sysroot's own packages installed, with no needs of their own. */
static const char *write_status(const Apt *apt, Packages present) {
    Arena *arena = apt->arena;
    Strings records = {0};
    FOR_EACH (package, present)
        strings_add(
            arena, &records,
            text_format(
                arena,
                "Package: %s\nStatus: install ok installed\nArchitecture: %s\nVersion: %s\n%s",
                package->name, path_name(apt->origin), package->version,
                text_equal(package->name, "libc6-dev") ? "Provides: libc-dev\n" : ""));
    const char *path = path_join(arena, apt->folder, "present");
    if (file_write_text(path, strings_join(arena, records, "\n"))) return path;
    report_system_error("cannot write %s", path);
    return NULL;
}

static bool simulate_install(const Apt *apt, Strings names, Packages present, Strings *installed) {
    Arena *arena = apt->arena;
    const char *status = write_status(apt, present);
    if (!status) return false;
    Strings arguments = {0};
    STRINGS_ADD(arena, &arguments, "-o", text_format(arena, "Dir::State::status=%s", status),
                "install", "--simulate", "--");
    strings_add_all(arena, &arguments, names);
    Captured captured;
    if (!apt_run(apt, "apt-get", arguments, 0, &captured)) {
        report_error("apt-get cannot provide that from %s", apt->origin);
        return FAIL_HELP(
            "name Debian's package of the library's development files, such as libssl-dev");
    }
    Strings lines = strings_split(arena, captured.output.data, "\n");
    FOR_EACH (line, lines) {
        const char *rest = text_after(*line, "Inst ");
        const char *name = rest ? text_slice(arena, rest, strcspn(rest, " :")) : NULL;
        if (name && !packages_find(present, name)) strings_add(arena, installed, name);
    }
    return true;
}

/* Development packages also depend on programs, which are of no use for another machine. */
static bool keep_libraries(const Apt *apt, Strings names, Strings installed, Strings *needed) {
    Arena *arena = apt->arena;
    Strings arguments = {0};
    STRINGS_ADD(arena, &arguments, "show", "--no-all-versions", "--");
    strings_add_all(arena, &arguments, installed);
    Captured captured;
    if (!apt_run(apt, "apt-cache", arguments, 0, &captured))
        return FAIL("apt-cache cannot describe the packages");
    const char *name = "";
    Strings lines = strings_split(arena, captured.output.data, "\n");
    FOR_EACH (line, lines) {
        if (text_starts_with(*line, "Package: ")) name = text_after(*line, "Package: ");
        const char *section = text_after(*line, "Section: ");
        if (section && (text_is_one_of(section, "libs libdevel oldlibs") ||
                        text_ends_with(name, "-dev") || strings_contain(names, name)))
            strings_add(arena, needed, name);
    }
    return true;
}

bool apt_resolve(Arena *arena, const char *origin, Strings names, Packages present,
                 Strings *needed) {
    Apt apt;
    Strings installed = {0};
    bool resolved = apt_open(arena, origin, &apt) &&
                    simulate_install(&apt, names, present, &installed) &&
                    (!installed.count || keep_libraries(&apt, names, installed, needed));
    apt_close(&apt);
    return resolved;
}
