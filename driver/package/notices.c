/* The licences of an edition's components, and their list in CycloneDX 1.5. */
#include "driver/package/steps.h"

#include "driver/package/components.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/document.h"
#include "sysroots/store/store.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Edition *edition;
    json_t *properties; /* of the component in hand */
    const char *licence_name;
} Notice;

static void add_property(const Notice *notice, const char *name, const char *value) {
    json_array_append_new(notice->properties, json_pack("{ss ss}", "name", name, "value", value));
}

static bool add_licence(const Notice *notice, const char *source, const char *name) {
    const char *place = path_join(notice->arena, "licences", name);
    add_property(notice, "langc:licence-file", place);
    return contents_add(notice->arena, &notice->edition->contents,
                        (Entry){place, source, ENTRY_DATA, NULL});
}

/* Debian's files leave out the well-known texts and name them by path; conda-forge has only SPDX's
 * names, which add ".0" to a version. */
static bool add_cited_licences(const Notice *notice, const char *text) {
    Arena *arena = notice->arena;
    const char *folder = installation_path(arena, "common-licenses");
    Strings words = strings_split(arena, text, " \t\n,;()<>`'\"");
    Strings names = folder_list(arena, folder);
    FOR_EACH (name, names) {
        const char *patterns = text_format(
            arena, "*/common-licenses/%s */common-licenses/%s. %s.0-o*", *name, *name, *name);
        bool is_cited = false;
        FOR_EACH (word, words)
            is_cited |= strstr(*word, *name) && name_matches(arena, *word, patterns);
        if (is_cited && !add_licence(notice, path_join(arena, folder, *name),
                                     path_join(arena, "common", *name)))
            return false;
    }
    return true;
}

/* What a machine-readable copyright file gives for the package as a whole, or NULL. */
static const char *main_licence(Arena *arena, const char *text) {
    static const char field[] = "\nLicense: ";
    const char *files = strstr(text, "\nFiles: *\n");
    const char *line = files ? strstr(files, field) : NULL;
    return line ? text_slice(arena, line + strlen(field), strcspn(line + strlen(field), "\n"))
                : NULL;
}

static bool add_licences(Notice *notice, const Component *component) {
    Arena *arena = notice->arena;
    FOR_EACH (file, component->licence_files) {
        Bytes text;
        if (!file_read(arena, *file, &text)) return FAIL_SYSTEM("cannot read %s", *file);
        const char *name = component->licence_files.count == 1
                               ? component->name
                               : text_format(arena, "%s-%s", component->name,
                                             path_name(path_folder(arena, *file)));
        if (!notice->licence_name) notice->licence_name = main_licence(arena, text.data);
        if (!add_licence(notice, *file, text_format(arena, "%s.txt", name)) ||
            !add_cited_licences(notice, text.data))
            return false;
    }
    return !component->package || !component->package->licence ||
           add_cited_licences(notice, component->package->licence);
}

static const char *percent_encoded(Arena *arena, const char *text) {
    Strings parts = {0};
    for (const char *byte = text; *byte; byte++)
        strings_add(arena, &parts,
                    isalnum((unsigned char)*byte) || strchr(".-_~:", *byte)
                        ? text_format(arena, "%c", *byte)
                        : text_format(arena, "%%%02X", (unsigned char)*byte));
    return strings_join(arena, parts, "");
}

static const char *package_url(Arena *arena, const Package *package) {
    Strings origin = strings_split(arena, package->origin, "/");
    /* conda-forge's has the name of its build after a "=". */
    const char *version = text_slice(arena, package->version, strcspn(package->version, "="));
    const char *name = percent_encoded(arena, package->name);
    const char *number = percent_encoded(arena, version);
    if (origin.count == 3)
        return text_format(arena, "pkg:deb/debian/%s@%s?arch=%s&distro=%s", name, number,
                           origin.items[2], origin.items[1]);
    return text_format(arena, "pkg:conda/%s@%s?channel=%s", name, number, package->origin);
}

/* NULL for no name. The names are not always SPDX's, so they are not given as its identifiers. */
static json_t *licences_json(const char *name) {
    return name ? json_pack("[{s{ss}}]", "license", "name", name) : NULL;
}

static bool add_component(Arena *arena, Edition *edition, const Component *component,
                          json_t *list) {
    const Package *package = component->package;
    Notice notice = {arena, edition, json_array(), package ? package->licence : NULL};
    FOR_EACH (name, component->linked) add_property(&notice, "langc:linked", *name);
    FOR_EACH (place, component->bundled) add_property(&notice, "langc:bundled", *place);
    bool is_added = add_licences(&notice, component);
    json_array_append_new(
        list,
        json_pack("{ss ss ss* ss* so* so* so}", "type", "library", "name", component->name,
                  "version", package ? package->version : NULL, "purl",
                  package ? package_url(arena, package) : NULL, "hashes",
                  package ? json_pack("[{ss ss}]", "alg", "SHA-256", "content", package->sha256)
                          : NULL,
                  "licenses", licences_json(notice.licence_name), "properties", notice.properties));
    return is_added;
}

static json_t *metadata(const Edition *edition) {
    const Release *release = edition->release;
    json_t *tools = json_pack("{s[{ss ss ss}]}", "components", "type", "application", "name",
                              "langc", "version", LANGC_VERSION);
    return json_pack("{so s{ss ss ss ss* so*} s[{ss ss}]}", "tools", tools, "component", "type",
                     "application", "name", release->name, "version", release->version,
                     "description", settings_text(&release->settings, SETTING_DESCRIPTION),
                     "licenses", licences_json(settings_text(&release->settings, SETTING_LICENCE)),
                     "properties", "name", "langc:target", "value", edition->target->name);
}

bool notices_add(Arena *arena, Edition *edition) {
    static const char name[] = "sbom.cdx.json";
    Components components = {0};
    const char *path = edition_path(arena, edition, "", name);
    if (!path || !components_find(arena, edition, &components)) return false;
    json_t *list = json_array();
    bool is_sound = true;
    FOR_EACH (component, components)
        is_sound = is_sound && add_component(arena, edition, component, list);
    const char *text = document_text(
        arena, json_pack("{ss ss si so so}", "bomFormat", "CycloneDX", "specVersion", "1.5",
                         "version", 1, "metadata", metadata(edition), "components", list));
    return is_sound && (file_write_text(path, text) || FAIL_SYSTEM("cannot write %s", path)) &&
           contents_add(arena, &edition->contents, (Entry){name, path, ENTRY_DATA, NULL});
}
