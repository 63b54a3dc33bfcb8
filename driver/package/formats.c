#include "driver/package/formats.h"

#include "support/path.h"
#include "support/report.h"

#include <string.h>

static bool pack_entry(const Packer *packer, const char *name, const Entry *entry) {
    if (text_ends_with(name, "/")) return packer_add_folder(packer, name);
    if (entry->link) return packer_add_link(packer, name, entry->link);
    return packer_add_file(packer, name, entry->source, entry->role != ENTRY_DATA);
}

bool formats_pack_tree(Arena *arena, const Packer *packer, const Contents *contents,
                       const char *top) {
    Strings names = {0};
    Map by_name = {0};
    FOR_EACH (entry, contents->entries) {
        const char *name = path_join(arena, top, (*entry)->place);
        while (*name && !map_get(&by_name, name)) {
            map_set(arena, &by_name, name, *entry);
            strings_add(arena, &names, name);
            const char *slash = memrchr(name, '/', strlen(name) - 1);
            name = text_slice(arena, name, slash ? (size_t)(slash + 1 - name) : 0);
        }
    }
    strings_sort(names);
    FOR_EACH (name, names)
        if (!pack_entry(packer, *name, map_get(&by_name, *name))) return false;
    return true;
}

static bool write_plain(Arena *arena, const Edition *edition, const Archive *archive) {
    const Product *product = &archive->product;
    Packer packer;
    bool written =
        packer_open(&packer, archive->format->packing, product->staged, product->name,
                    edition->release->time) &&
        formats_pack_tree(arena, &packer,
                          archive->is_debug ? &edition->debug_contents : &edition->contents,
                          edition->stem);
    return packer_close(&packer, written);
}

static const ArchiveFormat formats[] = {
    {"zip", PACKING_ZIP, write_plain, NULL},       {"tar.gz", PACKING_TAR_GZ, write_plain, NULL},
    {"tar.xz", PACKING_TAR_XZ, write_plain, NULL}, {"tar.zst", PACKING_TAR_ZST, write_plain, NULL},
    {"deb", PACKING_AR, deb_write, deb_check},
};

static const ArchiveFormat *format_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (text_equal(formats[i].name, name)) return &formats[i];
    return NULL;
}

static Strings names_asked(Arena *arena, const Edition *edition) {
    const char *all = strings_join(arena, edition->settings.values[SETTING_FORMAT], ",");
    Strings asked = strings_split(arena, text_lower(arena, all), ", ");
    Strings names = {0};
    FOR_EACH (name, asked)
        if (!strings_contain(names, *name)) strings_add(arena, &names, *name);
    return names;
}

/* Adds nothing for a format that the target's system has no use for. */
static bool add_format(Arena *arena, Edition *edition, const char *name, Strings *used) {
    System system = edition->target->platform->system;
    const ArchiveFormat *format = format_named(name);
    if (text_equal(name, "bitcode")) {
        edition->is_bitcode = system == OS_LINUX || system == OS_WINDOWS;
        if (edition->is_bitcode) strings_add(arena, used, name);
        return edition->is_bitcode ||
               FAIL("%s cannot start other programs, so it has no launcher for bitcode",
                    edition->target->name);
    }
    if (!format) {
        report_error("there is no format '%s'", name);
        return FAIL_HELP("there are zip, tar.gz, tar.xz, tar.zst, deb and bitcode");
    }
    if (format->check && system != OS_LINUX) return true;
    strings_add(arena, used, name);
    VECTOR_PUSH(arena, &edition->archives, {.format = format});
    return !format->check || format->check(arena, edition);
}

static void add_defaults(Arena *arena, Edition *edition) {
    bool is_windows = edition->target->platform->system == OS_WINDOWS;
    const ArchiveFormat *usual = format_named(is_windows ? "zip" : "tar.gz");
    if (!edition->archives.count) VECTOR_PUSH(arena, &edition->archives, {.format = usual});
    const ArchiveFormat *first = edition->archives.items[0].format;
    if (settings_say(&edition->settings, SETTING_DEBUG))
        VECTOR_PUSH(arena, &edition->archives,
                    {.format = first->check ? usual : first, .is_debug = true});
}

bool formats_choose(Arena *arena, Release *release) {
    Strings asked = {0};
    Strings used = {0};
    FOR_EACH (edition, release->editions) {
        Strings names = names_asked(arena, edition);
        strings_add_all(arena, &asked, names);
        FOR_EACH (name, names)
            if (!add_format(arena, edition, *name, &used)) return false;
        add_defaults(arena, edition);
    }
    FOR_EACH (name, asked) {
        if (strings_contain(used, *name)) continue;
        report_warning("there will be no %s, which is only for Linux", *name);
        break;
    }
    return true;
}
