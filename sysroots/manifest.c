#include "sysroots/manifest.h"

#include "support/file.h"
#include "support/interrupt.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/digest.h"
#include "sysroots/document.h"

static const char manifest_name[] = ".langc/manifest.json";
static const char files_name[] = ".langc/files.json";

static json_t *list_files(Arena *arena, const char *root, FolderEntries entries) {
    json_t *files = json_object();
    FOR_EACH (entry, entries) {
        const char *place = path_join(arena, root, entry->path);
        const char *value =
            entry->link ? text_format(arena, "-> %s", entry->link) : digest_of_file(arena, place);
        if (!value) report_system_error("cannot read %s", place);
        else if (json_object_set_new(files, entry->path, json_string(value)) != 0)
            report_error("the name of %s is not UTF-8", place);
        else if (!interrupt_pending()) continue;
        json_decref(files);
        return NULL;
    }
    return files;
}

bool manifest_create(Arena *arena, const char *root, const Target *target, Packages packages) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    json_t *files = list_files(arena, root, entries);
    if (!files) return false;
    const char *listing = document_text(arena, files);

    json_t *licences = json_array();
    size_t size = 0;
    FOR_EACH (entry, entries) {
        size += entry->size;
        if (text_is_one_of(path_name(entry->path), "copyright"))
            json_array_append_new(licences, json_string(entry->path));
    }
    const char *manifest = document_text(
        arena, json_pack("{si ss so so sI sI ss}", "format", MANIFEST_FORMAT, "target",
                         target->name, "packages", packages_to_json(packages), "licences", licences,
                         "files", (json_int_t)entries.count, "bytes", (json_int_t)size, "sha256",
                         digest_of_bytes(arena, text_bytes(listing))));
    return (folder_make(arena, path_join(arena, root, ".langc")) &&
            file_write_text(path_join(arena, root, files_name), listing) &&
            file_write_text(path_join(arena, root, manifest_name), manifest)) ||
           FAIL_SYSTEM("cannot write the manifest in %s", root);
}

bool manifest_read(Arena *arena, const char *root, Manifest *manifest) {
    const char *path = path_join(arena, root, manifest_name);
    json_t *document = document_read(arena, path, MANIFEST_FORMAT);
    if (!document) return false;
    *manifest = (Manifest){0};
    json_t *packages = NULL;
    json_int_t file_count = 0;
    json_int_t size = 0;
    bool complete = json_unpack(document, "{ss so sI sI ss}", "target", &manifest->target,
                                "packages", &packages, "files", &file_count, "bytes", &size,
                                "sha256", &manifest->sha256) == 0 &&
                    packages_from_json(arena, packages, &manifest->packages);
    if (complete) {
        manifest->target = text_copy(arena, manifest->target);
        manifest->sha256 = text_copy(arena, manifest->sha256);
        manifest->file_count = (size_t)file_count;
        manifest->size = (size_t)size;
    }
    json_decref(document);
    return complete || FAIL("%s lacks some of what a manifest holds", path);
}
