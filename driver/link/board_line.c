/* The link line for bare metal with picolibc.
 *
 * With no linker script, the program is for an emulated board and talks to the host by semihosting.
 * With one it is for the user's hardware, where a semihosting call would stop the processor. */
#include "driver/link/link_line.h"

#include "support/path.h"
#include "support/report.h"

static bool needs_libraries(const LinkLine *line) {
    return !line->given[OPTION_NO_STANDARD_FILES] && !line->given[OPTION_RELOCATABLE];
}

bool link_choose_multilib(LinkLine *line) {
    Arena *arena = line->arena;
    const Board *board = line->target->board;
    if (!board) return true;
    const Multilib *chosen = board_multilib(arena, board, line->plan->settings);
    if (!chosen && needs_libraries(line)) {
        report_error("none of the C libraries for %s suits this processor and calling convention",
                     line->target->name);
        for (const Multilib *multilib = board->multilibs; multilib->name; multilib++)
            report_help("there is one for %s", multilib->flags);
        return false;
    }
    if (!chosen) return true;
    Layout *layout = ARENA_NEW(arena, Layout);
    *layout = *line->layout;
    layout->library_folders = (Strings){0};
    strings_add(arena, &layout->library_folders,
                path_join(arena, layout->root, path_join(arena, "usr/lib", chosen->name)));
    strings_add_all(arena, &layout->library_folders, line->layout->library_folders);
    layout->has_libgcc = true;
    line->layout = layout;
    return true;
}

static void add_memory_map(LinkLine *line) {
    const Board *board = line->target->board;
    LINK_ADD(line, text_format(line->arena, "--defsym=__flash=%s", board->flash),
             "--defsym=__flash_size=0x200000",
             text_format(line->arena, "--defsym=__ram=%s", board->ram),
             "--defsym=__ram_size=0x200000", "--defsym=__stack_size=0x10000");
}

void link_line_board(LinkLine *line) {
    bool has_own_layout =
        line->user.has_layout || line->user.sets_address || !line->has_start_files;
    bool semihosts = !has_own_layout || strings_contain(line->user.words, "-lsemihost");
    /* picolibc.ld spreads the sections that this would protect over both memories. */
    if (!line->is_relocatable) LINK_ADD(line, "-z", "norelro");
    if (!has_own_layout) add_memory_map(line);
    if (line->has_start_files) link_add_start_file(line, semihosts ? "crt0-semihost.o" : "crt0.o");
    if (line->has_default_libraries && semihosts) {
        /* Taken only if the program has no streams of its own, and ahead of libsemihost's. */
        LINK_ADD(line, "--start-lib");
        link_add_start_file(line, "streams.o");
        LINK_ADD(line, "--end-lib");
    }
    link_add_user_words(line);
    /* After the user's words, or lld would not see their --defsym. */
    if (!has_own_layout) LINK_ADD(line, "-T", "picolibc.ld");
    if (!line->has_default_libraries) return;
    if (!line->given[OPTION_NO_LIBC]) LINK_ADD(line, "-lc", semihosts ? "-lsemihost" : NULL);
    LINK_ADD(line, "-lgcc");
}
