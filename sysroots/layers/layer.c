#include "sysroots/layers/layer.h"

#include "support/file.h"
#include "support/path.h"
#include "support/report.h"
#include "sysroots/install.h"
#include "sysroots/recipes/recipe.h"
#include "sysroots/store/contents.h"
#include "sysroots/unpack/reader.h"
#include "sysroots/unpack/relocate.h"
#include "targets/binary.h"

#include <string.h>

static bool check_code(Arena *arena, const Target *target, const char *name, Bytes contents) {
    Binary binary = binary_identify(contents);
    if (binary.kind != BINARY_NATIVE && binary.kind != BINARY_MACH_O) return true;
    const char *misfit = binary_misfit(arena, contents, target, true);
    if (!misfit) return true;
    report_error("%s %s", name, misfit);
    return FAIL_HELP("build the library with -target %s, and add that with --from", target->name);
}

/* The first member with code speaks for the archive. */
static bool check_archive(Arena *arena, const Target *target, const char *name, const char *path) {
    Reader reader;
    struct archive_entry *member = NULL;
    bool usable =
        reader_open(arena, READ_ARCHIVE, path, name, &reader) && reader_next(&reader, &member);
    while (usable && member) {
        char head[64];
        la_ssize_t size = archive_read_data(reader.entries, head, sizeof head);
        Bytes start = {head, size > 0 ? (size_t)size : 0};
        /* The index and the table of names are members too. */
        if (*archive_entry_pathname(member) != '/' && binary_identify(start).kind != BINARY_NONE) {
            usable = check_code(arena, target, name, start);
            break;
        }
        usable = reader_next(&reader, &member);
    }
    reader_close(&reader);
    return usable;
}

static bool check_libraries(Arena *arena, const Target *target, const char *root) {
    FolderEntries entries = {0};
    if (!folder_walk(arena, root, &entries)) return FAIL_SYSTEM("cannot read %s", root);
    FOR_EACH (entry, entries) {
        const char *name = path_name(entry->path);
        if (entry->link ||
            !(strstr(name, ".so.") ||
              text_is_one_of(text_lower(arena, path_extension(name)), ".so .a .lib .dll")))
            continue;
        const char *path = path_join(arena, root, entry->path);
        Bytes contents;
        if (!file_map(path, &contents)) return FAIL_SYSTEM("cannot read %s", path);
        if (contents.size > strlen("!<thin>") && text_starts_with(contents.data, "!<thin>")) {
            report_error("%s is a thin archive, which only names its objects", name);
            return FAIL_HELP("add what the library's install step makes");
        }
        bool has_members =
            binary_identify(contents).kind == BINARY_ARCHIVE && contents.size > strlen("!<arch>\n");
        bool usable = has_members ? check_archive(arena, target, name, path)
                                  : check_code(arena, target, name, contents);
        file_unmap(contents);
        if (!usable) return false;
    }
    return true;
}

bool layer_finish(const Workspace *workspace, Tree *tree, Rules rules, const Manifest *pin,
                  Manifest *manifest) {
    Arena *arena = workspace->arena;
    return tree_finish(tree) && check_libraries(arena, manifest->target, tree->root) &&
           relocate_tree(arena, tree->root, rules) &&
           contents_seal(arena, tree->root, NULL, NULL, manifest) &&
           sysroot_check_pin(arena, manifest, pin) &&
           workspace_publish_tree(workspace, tree->root, manifest);
}

/* Debian's name for a library's development files, where that is not libNAME-dev. */
static const struct {
    const char *libraries, *package;
} unusual_names[] = {
    {"z", "zlib1g-dev"},
    {"crypto", "libssl-dev"},
    {"curl", "libcurl4-openssl-dev"},
    {"png png16", "libpng-dev"},
    {"uuid", "uuid-dev"},
    {"ncursesw tinfo curses", "libncurses-dev"},
    {"pcre2-8", "libpcre2-dev"},
    {"asound", "libasound2-dev"},
    {"usb-1.0", "libusb-1.0-0-dev"},
};

const char *layer_command_for(Arena *arena, const Target *target, const char *name) {
    const Part *libraries = &recipe_for(target)->libraries;
    const char *what = "--from FOLDER-OR-ARCHIVE";
    if (name && *name == ':') name = NULL;
    if (libraries->origin && !libraries->packages) {
        what = name ? text_format(arena, "lib%s-dev",
                                  text_replace(arena, text_lower(arena, name), "_", "-"))
                    : "PACKAGE";
        for (size_t i = 0; name && i < COUNT_OF(unusual_names); i++)
            if (text_is_one_of(name, unusual_names[i].libraries)) what = unusual_names[i].package;
    } else if (libraries->origin && name && text_equal(name, "z")) {
        what = "libz-mingw-w64-dev";
    }
    return text_format(arena, "langc sysroot add %s %s", target->name, what);
}
