#include "driver/link/link_line.h"

void link_add_start_file(LinkLine *line, const char *name) {
    const char *path = layout_find_library_file(line->arena, line->layout, name);
    if (path) LINK_ADD(line, path);
    else if (!line->missing_file) line->missing_file = name;
}

void link_add_fast_math(LinkLine *line) {
    Strings settings = line->plan->settings;
    /* A library must not change the arithmetic of the program that loads it. */
    if (line->is_shared || !(strings_contain(settings, "-ffast-math") ||
                             strings_contain(settings, "-funsafe-math-optimizations")))
        return;
    const char *path = layout_find_library_file(line->arena, line->layout, "crtfastmath.o");
    if (path) LINK_ADD(line, path);
}

void link_add_llvm_runtime(LinkLine *line) {
    LINK_ADD(line, "-lclang_rt.builtins");
    if (layout_find_library_file(line->arena, line->layout, "libunwind.a"))
        LINK_ADD(line, "-lunwind");
}

void link_add_user_words(LinkLine *line) {
    strings_add_all(line->arena, &line->words, line->user.words);
    FOR_EACH (folder, line->user.default_folders)
        LINK_ADD(line, text_format(line->arena, "-L%s", *folder));
}
