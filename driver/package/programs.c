/* Building programs from sources, with langc's own compiler command. */
#include "driver/package/steps.h"

#include "driver/commands/build.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "support/report.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

void add_prefix_map(Arena *arena, Strings *flags, const char *folder, const char *shown) {
    /* clang would split the flag at the folder's own "=". */
    if (folder && !text_equal(folder, "/") && !strchr(folder, '='))
        strings_add(arena, flags, text_format(arena, "-ffile-prefix-map=%s=%s", folder, shown));
}

Strings edition_common_flags(Arena *arena, const Edition *edition) {
    Strings flags = {0};
    STRINGS_ADD(arena, &flags, "--start-no-unused-arguments", "-ffile-compilation-dir=.");
    /* Of the maps that fit a path, clang takes the last for debug information. */
    add_prefix_map(arena, &flags, process_setting("PWD"), ".");
    add_prefix_map(arena, &flags, file_real_path(arena, "."), ".");
    add_prefix_map(arena, &flags, path_folder(arena, edition->toolchain.resources), "langc");
    add_prefix_map(arena, &flags, edition->sysroot.root, "sysroot");
    FOR_EACH (layer, edition->sysroot.layers) add_prefix_map(arena, &flags, *layer, "sysroot");
    if (settings_say(&edition->settings, SETTING_DEBUG)) strings_add(arena, &flags, "-g");
    bool is_coff = edition->target->platform->format == FORMAT_COFF;
    STRINGS_ADD(arena, &flags, is_coff ? "-Wl,-Xlink=-map" : "-Wl,--trace",
                "--end-no-unused-arguments");
    return flags;
}

bool edition_compile(Arena *arena, Edition *edition, Strings words, const char *output) {
    Strings command = {0};
    STRINGS_ADD(arena, &command, "-target", edition->target->name, "-o", output, "-O2");
    strings_add_all(arena, &command, edition_common_flags(arena, edition));
    strings_add_all(arena, &command, words);
    int capture = process_open_capture();
    if (capture < 0 || dup2(capture, STDOUT_FILENO) < 0)
        return FAIL_SYSTEM("cannot collect what the linker prints");
    Options options = {0};
    Built built = {0};
    bool is_built = options_parse(arena, command, &options) && build(arena, &options, &built);
    FOR_EACH (library, built.libraries) {
        const char *folder = path_folder(arena, *library);
        if (!strings_contain(edition->library_folders, folder))
            strings_add(arena, &edition->library_folders, folder);
    }
    fputs(linked_read_trace(arena, edition, process_close_capture(arena, capture).data), stderr);
    return is_built && linked_read_maps(arena, edition, path_folder(arena, output));
}

/* Only then does it get a search path: glibc refuses one in a static PIE, and no program should
 * look in a folder that its release does not have. */
static bool may_need_bundling(Arena *arena, const Edition *edition, Strings words) {
    Options options = {0};
    if (edition->target->platform->system != OS_LINUX || !options_parse(arena, words, &options) ||
        options_ask_static(&options))
        return false;
    FOR_EACH (entry, edition->contents.entries)
        if ((*entry)->role == ENTRY_LIBRARY && edition->target->glibc) return true;
    FOR_EACH (operand, options.operands) {
        const char *text = operand->text;
        if (name_matches(arena, text, "*.so *.so.* -l* --library*") &&
            !text_is_one_of(text, "-lm -lc -ldl -lpthread -lrt -lutil -lstdc++"))
            return true;
    }
    return false;
}

bool edition_add_program(Arena *arena, Edition *edition, const char *name, Strings words) {
    static const char *const extensions[] = {
        [OS_LINUX] = "", [OS_WINDOWS] = ".exe", [OS_WASI] = ".wasm", [OS_NONE] = ".elf"};
    const char *place =
        text_format(arena, "%s%s", name, extensions[edition->target->platform->system]);
    const char *output = edition_path(arena, edition, "built", place);
    Strings all = {0};
    /* Unlike RUNPATH, an RPATH also serves the libraries that the program loads. */
    if (may_need_bundling(arena, edition, words))
        strings_add(arena, &all, "-Wl,--disable-new-dtags,-rpath,$ORIGIN/lib");
    strings_add_all(arena, &all, words);
    return output && edition_compile(arena, edition, all, output) &&
           contents_add_file(arena, &edition->contents, output, place);
}

bool programs_build(Arena *arena, Edition *edition) {
    FOR_EACH (program, edition->settings.programs) {
        Strings words = {0};
        strings_add_all(arena, &words, program->sources);
        strings_add_all(arena, &words, edition->settings.values[SETTING_FLAGS]);
        if (!edition_add_program(arena, edition, program->name, words)) return false;
    }
    return true;
}
