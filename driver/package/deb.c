/* Debian packages, as deb(5) and deb-control(5) describe them.
 *
 * The release's tree goes whole below /opt, where its programs still find what is beside them, and
 * /usr/bin has a link to each. */
#include "driver/package/formats.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#define LOWER_OR_DIGIT "abcdefghijklmnopqrstuvwxyz0123456789"

static const struct {
    const char *library, *package;
} system_packages[] = {
    {"libstdc++.so.6", "libstdc++6"},
    {"libgcc_s.so.1", "libgcc-s1"},
    {"libc.so", "musl"},
};

const char *deb_prefix(Arena *arena, const Release *release) {
    return path_join(arena, "/opt", release->name);
}

/* A line break would start another field. */
static bool check_field(const Settings *settings, Setting setting, const char *allowed) {
    FOR_EACH (text, settings->values[setting])
        for (const char *byte = *text; *byte; byte++)
            if (iscntrl((unsigned char)*byte) && !strchr(allowed, *byte))
                return FAIL("in a deb, `%s` cannot have a line break or control character",
                            setting_rows[setting].key);
    return true;
}

bool deb_check(Arena *arena, const Edition *edition) {
    const char *name = edition->release->name;
    const char *version = edition->release->version;
    if (!name[1] || !isalnum((unsigned char)*name) || name[strspn(name, LOWER_OR_DIGIT "+-.")]) {
        report_error("'%s' cannot be the name of a deb", name);
        return FAIL_HELP("use two or more lower-case letters, digits, or + - . after the first");
    }
    if (!isdigit((unsigned char)*version) || text_ends_with(version, "-") ||
        version[strspn(text_lower(arena, version), LOWER_OR_DIGIT "+-.~")]) {
        report_error("'%s' cannot be the version of a deb", version);
        return FAIL_HELP("start with a digit, and go on with letters, digits and + - . ~");
    }
    const Settings *settings = &edition->settings;
    return check_field(settings, SETTING_MAINTAINER, "") &&
           check_field(settings, SETTING_HOMEPAGE, "") &&
           check_field(settings, SETTING_DEPENDS, "") &&
           check_field(settings, SETTING_DESCRIPTION, "\n\r\t");
}

/* As in " (>= 12)": the release of GCC whose libraries the programs were linked with. */
static const char *least_version(Arena *arena, const Edition *edition, const char *name) {
    const Package *package = packages_find(edition->sysroot_packages, name);
    if (!package || !edition->target->glibc) return "";
    return text_format(arena, " (>= %.*s)", (int)strcspn(package->version, ".-"), package->version);
}

static const char *dependencies(Arena *arena, const Edition *edition) {
    Strings packages = {0};
    if (edition->glibc)
        strings_add(arena, &packages, text_format(arena, "libc6 (>= 2.%u)", edition->glibc));
    for (size_t i = 0; i < COUNT_OF(system_packages); i++)
        if (strings_contain(edition->system_libraries, system_packages[i].library))
            strings_add(arena, &packages,
                        text_format(arena, "%s%s", system_packages[i].package,
                                    least_version(arena, edition, system_packages[i].package)));
    strings_add_all(arena, &packages, edition->settings.values[SETTING_DEPENDS]);
    return strings_join(arena, packages, ", ");
}

/* Each line after the first starts with a space, and an empty one is a dot. */
static const char *folded(Arena *arena, const char *text) {
    Strings lines = {0};
    size_t gaps = 0;
    for (text = text_replace(arena, text, "\r", ""); *text; text += *text == '\n') {
        const char *line = text_slice(arena, text, strcspn(text, "\n"));
        text += strlen(line);
        bool is_blank = !line[strspn(line, " \t")];
        gaps += is_blank && lines.count;
        if (is_blank) continue;
        for (; gaps; gaps--) strings_add(arena, &lines, ".");
        strings_add(arena, &lines, line);
    }
    return strings_join(arena, lines, "\n ");
}

static size_t installed_kibibytes(const Contents *contents) {
    size_t total = contents->folders.count;
    FOR_EACH (entry, contents->entries)
        total += (*entry)->link ? 1 : (file_size((*entry)->source) + 1023) / 1024;
    return total;
}

static const char *control_text(Arena *arena, const Edition *edition, const Contents *data) {
    const Release *release = edition->release;
    const char *maintainer = settings_text(&edition->settings, SETTING_MAINTAINER);
    const char *description = settings_text(&edition->settings, SETTING_DESCRIPTION);
    description = folded(arena, description ? description : "");
    const char *fields[][2] = {
        {"Package", release->name},
        {"Version", release->version},
        {"Architecture", edition->target->architecture->debian},
        {"Maintainer",
         maintainer ? maintainer : text_format(arena, "The maintainers of %s", release->name)},
        {"Installed-Size", text_format(arena, "%zu", installed_kibibytes(data))},
        {"Depends", dependencies(arena, edition)},
        {"Section", "misc"},
        {"Priority", "optional"},
        {"Homepage", settings_text(&edition->settings, SETTING_HOMEPAGE)},
        {"Description", *description ? description : release->name},
    };
    Strings lines = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i][1] && *fields[i][1])
            strings_add(arena, &lines, text_format(arena, "%s: %s\n", fields[i][0], fields[i][1]));
    return strings_join(arena, lines, "");
}

static bool is_command(Arena *arena, const Entry *entry) {
    const char *folder = path_folder(arena, entry->place);
    if (text_equal(folder, "bin")) return entry->role != ENTRY_DATA || entry->link;
    return text_equal(folder, ".") && entry->role == ENTRY_PROGRAM;
}

static bool lay_out(Arena *arena, const Edition *edition, Contents *data) {
    const char *prefix = deb_prefix(arena, edition->release);
    FOR_EACH (entry, edition->contents.entries) {
        Entry moved = **entry;
        const char *installed = path_join(arena, prefix, moved.place);
        moved.place = installed + 1;
        Entry command = {path_join(arena, "usr/bin", path_name(installed)), moved.source,
                         ENTRY_DATA, installed};
        if (!contents_add(arena, data, moved) ||
            (is_command(arena, *entry) && !contents_add(arena, data, command)))
            return false;
    }
    return true;
}

static bool write_control(const char *path, const char *name, time_t time, const char *control) {
    Packer packer;
    bool written = packer_open(&packer, PACKING_TAR_GZ, path, name, time) &&
                   packer_add_folder(&packer, "./") &&
                   packer_add_bytes(&packer, "./control", text_bytes(control));
    return packer_close(&packer, written);
}

static bool write_data(Arena *arena, const char *path, const char *name, time_t time,
                       const Contents *data) {
    Packer packer;
    bool written = packer_open(&packer, PACKING_TAR_XZ, path, name, time) &&
                   formats_pack_tree(arena, &packer, data, ".");
    return packer_close(&packer, written);
}

bool deb_write(Arena *arena, const Edition *edition, const Archive *archive) {
    const Product *product = &archive->product;
    time_t time = edition->release->time;
    /* `ar` wants each member's size first. These wait beside the output, as TMPDIR may be memory.
     */
    const char *control = text_format(arena, "%s.control", product->staged);
    const char *data = text_format(arena, "%s.data", product->staged);
    Contents contents = {.target = edition->target};
    if (!lay_out(arena, edition, &contents) ||
        !write_control(control, product->name, time, control_text(arena, edition, &contents)) ||
        !write_data(arena, data, product->name, time, &contents))
        return false;
    Packer packer;
    bool written = packer_open(&packer, PACKING_AR, product->staged, product->name, time) &&
                   packer_add_bytes(&packer, "debian-binary", text_bytes("2.0\n")) &&
                   packer_add_file(&packer, "control.tar.gz", control, false) &&
                   packer_add_file(&packer, "data.tar.xz", data, false);
    return packer_close(&packer, written) &&
           ((unlink(control) == 0 && unlink(data) == 0) || FAIL_SYSTEM("cannot remove %s", data));
}
