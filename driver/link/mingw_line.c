/* The link line for Windows. */
#include "driver/link/link_line.h"

#include "support/process.h"

static bool subsystem_is(const LinkLine *line, const char *flag) {
    return options_say(line->plan->options, OPTION_SUBSYSTEM, flag);
}

static void add_kind_of_output(LinkLine *line) {
    if (line->given[OPTION_SUBSYSTEM])
        LINK_ADD(line, "--subsystem", subsystem_is(line, "-mwindows") ? "windows" : "console");
    if (line->is_shared)
        LINK_ADD(line, "--shared", "-e",
                 line->target->architecture->bits == 32 ? "_DllMainCRTStartup@12"
                                                        : "DllMainCRTStartup");
    if (line->is_static) LINK_ADD(line, "-Bstatic");
    if (line->given[OPTION_EXPORT_DYNAMIC]) LINK_ADD(line, "--export-all-symbols");
    /* lld would write the time of day. */
    if (!process_setting("SOURCE_DATE_EPOCH")) LINK_ADD(line, "--no-insert-timestamp");
    /* The program names its PDB without the staging folder. */
    if (line->user.wants_pdb) LINK_ADD(line, "-Xlink=-pdbaltpath:%_PDB%");
}

static const char *entry_file(const LinkLine *line) {
    if (line->is_shared) return "dllcrt2.o";
    return line->given[OPTION_UNICODE] ? "crt2u.o" : "crt2.o";
}

/* Two C runtimes in one program would each have their own heap and streams. */
static bool user_chose_runtime(const LinkLine *line) {
    FOR_EACH (word, line->user.words)
        if (text_starts_with(*word, "-lmsvcr") || text_starts_with(*word, "-lucrt")) return true;
    return false;
}

/* The sysroot has only static compiler, C++ and thread runtimes, so a program needs no DLL that
 * Windows lacks. */
static void add_default_libraries(LinkLine *line) {
    if (line->has_cxx_library)
        LINK_ADD(line, text_format(line->arena, "-l%s", line->layout->cxx_library));
    LINK_ADD(line, "-lmingw32");
    if (!line->layout->has_libgcc) link_add_llvm_runtime(line);
    else if (options_say(line->plan->options, OPTION_STATIC_LIBGCC, "-shared-libgcc"))
        LINK_ADD(line, "-lgcc_s", "-lgcc");
    else LINK_ADD(line, "-lgcc", "-lgcc_eh");

    /* Some builds of the C++ library make their threads from these. */
    if (line->given[OPTION_THREADS] || line->has_cxx_library) LINK_ADD(line, "-lpthread");
    if (!line->given[OPTION_NO_LIBC])
        LINK_ADD(line, "-lmingwex", user_chose_runtime(line) ? NULL : "-lmsvcrt");
    if (subsystem_is(line, "-mwindows")) LINK_ADD(line, "-lgdi32", "-lcomdlg32");
    LINK_ADD(line, "-ladvapi32", "-lshell32", "-luser32", "-lkernel32");
}

void link_line_mingw(LinkLine *line) {
    LINK_ADD(line, "-m", line->target->architecture->coff_emulation);
    add_kind_of_output(line);
    if (line->has_start_files) {
        link_add_start_file(line, entry_file(line));

        link_add_start_file(line, "crtbegin.o");
    }
    link_add_user_words(line);
    if (line->has_default_libraries) add_default_libraries(line);
    if (line->has_start_files) {
        link_add_fast_math(line);
        link_add_start_file(line, "crtend.o");
    }
}
