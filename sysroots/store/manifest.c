#include "sysroots/store/manifest.h"

#include "support/digest.h"
#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/store/document.h"
#include "targets/triple.h"

#include <string.h>

const char *manifest_title(Arena *arena, const Manifest *manifest) {
    if (!manifest->layer) return text_format(arena, "the sysroot for %s", manifest->target->name);
    return text_format(arena, "the layer '%s' of %s", manifest->layer, manifest->target->name);
}

const char *manifest_place(Arena *arena, const Manifest *manifest) {
    if (!manifest->layer) return text_format(arena, "sysroots/%s", manifest->target->name);
    return text_format(arena, "layers/%s/%s", manifest->target->name, manifest->layer);
}

Manifest *manifests_find(Manifests manifests, const Target *target, const char *layer) {
    FOR_EACH (manifest, manifests)
        if (manifest->target == target &&
            text_equal(manifest->layer ? manifest->layer : "", layer ? layer : ""))
            return manifest;
    return NULL;
}

bool layer_is_own(const char *layer) {
    return layer && !text_equal(layer, PACKAGES_LAYER);
}

bool text_is_layer_name(const char *text) {
    enum { LONGEST = 200 };
    for (const char *byte = text; *byte; byte++)
        if ((unsigned char)*byte < ' ' || strchr("/*:;", *byte)) return false;
    json_t *as_utf8 = json_string(text);
    json_decref(as_utf8);
    return as_utf8 && *text && !strchr(".-", *text) && strlen(text) <= LONGEST;
}

static bool strings_from_json(Arena *arena, const json_t *list, Strings *strings) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *string = json_string_value(json_array_get(list, i));
        if (!string) return false;
        strings_add(arena, strings, text_copy(arena, string));
    }
    return true;
}

json_t *manifest_to_json(const Manifest *manifest) {
    json_t *packages = json_array();
    FOR_EACH (package, manifest->packages)
        json_array_append_new(
            packages,
            json_pack("{ss ss ss ss ss* so*}", "name", package->name, "version", package->version,
                      "origin", package->origin, "sha256", package->sha256, "licence",
                      package->licence, "libraries",
                      package->libraries.count ? strings_to_json(package->libraries) : NULL));
    return json_pack("{ss ss* ss sI sI so* so so}", "target", manifest->target->name, "layer",
                     manifest->layer, "sha256", manifest->sha256, "files",
                     (json_int_t)manifest->file_count, "bytes", (json_int_t)manifest->size,
                     "requested",
                     manifest->requested.count ? strings_to_json(manifest->requested) : NULL,
                     "packages", packages, "licences", strings_to_json(manifest->licences));
}

/* These end up in file names and in apt's and micromamba's arguments. */
static bool is_plain_word(const char *text) {
    return *text && *text != '-' &&
           !text[strspn(text,
                        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.:=_~")];
}

static bool packages_from_json(Arena *arena, const json_t *list, Packages *packages) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        Package read = {0};
        if (json_unpack(json_array_get(list, i), "{ss ss ss ss s?s}", "name", &read.name, "version",
                        &read.version, "origin", &read.origin, "sha256", &read.sha256, "licence",
                        &read.licence) != 0 ||
            !is_plain_word(read.name) || !is_plain_word(read.version) ||
            !text_is_digest(read.sha256) ||
            !strings_from_json(arena, json_object_get(json_array_get(list, i), "libraries"),
                               &read.libraries))
            return false;
        VECTOR_PUSH(arena, packages,
                    {text_copy(arena, read.name), text_copy(arena, read.version),
                     text_copy(arena, read.origin), text_copy(arena, read.sha256),
                     read.licence ? text_copy(arena, read.licence) : NULL, NULL, read.libraries});
    }
    return json_is_array(list);
}

static bool manifest_from_json(Arena *arena, json_t *record, const char *name, Manifest *manifest) {
    *manifest = (Manifest){0};
    const char *target = NULL;
    json_int_t file_count = 0;
    json_int_t size = 0;
    json_error_t error;
    if (json_unpack_ex(record, &error, 0, "{ss s?s ss sI sI}", "target", &target, "layer",
                       &manifest->layer, "sha256", &manifest->sha256, "files", &file_count, "bytes",
                       &size) != 0)
        return FAIL("%s is damaged: %s", name, error.text);
    manifest->target = triple_find(arena, target);
    if (!manifest->target || !text_equal(manifest->target->name, target)) {
        report_error("%s is for the target '%s', which this langc does not have", name, target);
        return FAIL_HELP("upgrade langc");
    }
    manifest->layer = manifest->layer ? text_copy(arena, manifest->layer) : NULL;
    manifest->sha256 = text_copy(arena, manifest->sha256);
    manifest->file_count = (size_t)file_count;
    manifest->size = (size_t)size;
    bool is_sound =
        (!manifest->layer || text_is_layer_name(manifest->layer)) &&
        text_is_digest(manifest->sha256) && file_count >= 0 && size >= 0 &&
        packages_from_json(arena, json_object_get(record, "packages"), &manifest->packages) &&
        strings_from_json(arena, json_object_get(record, "requested"), &manifest->requested) &&
        strings_from_json(arena, json_object_get(record, "licences"), &manifest->licences);
    return is_sound ||
           FAIL("%s is damaged: a name, version or hash for %s is not well formed", name, target);
}

bool manifest_read(Arena *arena, const char *root, Manifest *manifest) {
    const char *path = path_join(arena, root, MANIFEST_NAME);
    Bytes text;
    json_t *document = NULL;
    if (file_read(arena, path, &text)) document = document_parse(text, path, MANIFEST_FORMAT);
    else report_system_error("cannot read %s", path);
    bool read = document && manifest_from_json(arena, document, path, manifest);
    json_decref(document);
    return read ||
           FAIL_HELP(
               "if it is damaged, `langc sysroot remove TARGET [LAYER]` takes that tree away");
}

bool manifest_write(Arena *arena, const char *root, const Manifest *manifest) {
    json_t *document = json_pack("{si}", "format", MANIFEST_FORMAT);
    json_object_update_new(document, manifest_to_json(manifest));
    const char *path = path_join(arena, root, MANIFEST_NAME);
    return file_write_text(path, document_text(arena, document)) ||
           FAIL_SYSTEM("cannot write %s", path);
}

const char *manifests_text(Arena *arena, Manifests manifests) {
    json_t *trees = json_array();
    FOR_EACH (manifest, manifests) json_array_append_new(trees, manifest_to_json(manifest));
    return document_text(arena, json_pack("{si so}", "format", MANIFEST_FORMAT, "trees", trees));
}

bool manifests_parse(Arena *arena, Bytes text, const char *name, Manifests *manifests) {
    enum { MOST_TREES = 2000 };
    json_t *document = document_parse(text, name, MANIFEST_FORMAT);
    json_t *trees = json_object_get(document, "trees");
    bool is_sound =
        document &&
        (json_is_array(trees) || FAIL("%s is damaged: it has no list of trees", name)) &&
        (json_array_size(trees) <= MOST_TREES ||
         FAIL("%s lists more than %d trees, which is the limit", name, MOST_TREES));
    for (size_t i = 0; is_sound && i < json_array_size(trees); i++) {
        Manifest manifest;
        is_sound = manifest_from_json(arena, json_array_get(trees, i), name, &manifest) &&
                   (!manifests_find(*manifests, manifest.target, manifest.layer) ||
                    FAIL("%s lists %s twice", name, manifest_title(arena, &manifest)));
        if (is_sound) VECTOR_PUSH(arena, manifests, manifest);
    }
    json_decref(document);
    return is_sound;
}
