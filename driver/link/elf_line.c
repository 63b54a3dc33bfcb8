/* The link line for Linux and bare metal. */
#include "driver/link/instrumentation.h"
#include "driver/link/link_line.h"

static bool is_pie(const LinkLine *line) {
    if (line->is_shared || line->is_relocatable) return false;
    if (line->given[OPTION_STATIC_PIE]) return true;
    return line->given[OPTION_PIE] ? text_equal(line->given[OPTION_PIE], "-pie") : !line->is_static;
}

static const char *loader_of(const LinkLine *line) {
    const Architecture *architecture = line->target->architecture;
    if (line->target->platform->libc != LIBC_MUSL) return architecture->glibc_loader;
    return text_format(line->arena, "/lib/ld-musl-%s.so.1", architecture->musl);
}

static void add_kind_of_output(LinkLine *line) {
    if (line->is_relocatable) {
        LINK_ADD(line, "-r");
        return;
    }
    if (line->target->platform->system == OS_LINUX)
        LINK_ADD(line, "--eh-frame-hdr", "--hash-style=gnu", "--build-id");
    /* Relaxation leaves these two with a local label for every few instructions. */
    if (line->target->architecture == &arch_riscv64 ||
        line->target->architecture == &arch_loongarch64)
        LINK_ADD(line, "-X");
    /* GNU ld lets a version script name symbols that are absent, and projects rely on it. */
    LINK_ADD(line, "--undefined-version");
    if (line->is_shared) LINK_ADD(line, "-shared");
    if (line->is_static) LINK_ADD(line, "-static");
    if (is_pie(line)) LINK_ADD(line, "-pie");
    if (is_pie(line) && line->is_static) LINK_ADD(line, "--no-dynamic-linker", "-z", "text");
    if (!line->is_static && !line->is_shared && line->target->platform->system == OS_LINUX)
        LINK_ADD(line, "-dynamic-linker", loader_of(line));
    if (line->given[OPTION_EXPORT_DYNAMIC]) LINK_ADD(line, "--export-dynamic");
    /* lld refuses an address below its default image base, which only a hosted program needs. */
    if (line->user.sets_address &&
        (line->target->platform->system == OS_NONE || !line->has_start_files))
        LINK_ADD(line, "--image-base=0");
}

static const char *entry_file(const LinkLine *line) {
    if (line->given[OPTION_GPROF]) return line->is_static && is_pie(line) ? "grcrt1.o" : "gcrt1.o";
    if (!is_pie(line)) return "crt1.o";
    return line->is_static ? "rcrt1.o" : "Scrt1.o";
}

/* GCC has one crtbegin and crtend for each kind of output; compiler-rt's suit them all. */
static const char *constructor_file(const LinkLine *line, const char *stem) {
    const char *variant = "";
    if (line->layout->has_libgcc && (line->is_shared || is_pie(line))) variant = "S";
    else if (line->layout->has_libgcc && line->is_static && text_equal(stem, "crtbegin"))
        variant = "T";
    return text_format(line->arena, "%s%s.o", stem, variant);
}

static void add_cxx_library(LinkLine *line) {
    bool alone_static = line->given[OPTION_STATIC_CXX_LIBRARY] && !line->is_static;
    if (alone_static) LINK_ADD(line, "--push-state", "-Bstatic");
    LINK_ADD(line, text_format(line->arena, "-l%s", line->layout->cxx_library));
    if (alone_static) LINK_ADD(line, "--pop-state");
    LINK_ADD(line, "-lm");
}

static void add_compiler_runtime(LinkLine *line) {
    const char *choice = line->given[OPTION_STATIC_LIBGCC];
    /* The oldest glibc floors have none: the systems that they stand for have too old a one. */
    bool has_shared_libgcc = layout_find_library_file(line->arena, line->layout, "libgcc_s.so");
    if (!line->layout->has_libgcc) link_add_llvm_runtime(line);
    else if (line->target->platform->system == OS_NONE) LINK_ADD(line, "-lgcc");
    else if (line->is_static ||
             (choice ? text_equal(choice, "-static-libgcc") : !has_shared_libgcc))
        LINK_ADD(line, "-lgcc", "-lgcc_eh");
    else if (choice || line->has_cxx_library) LINK_ADD(line, "-lgcc_s", "-lgcc");
    else LINK_ADD(line, "-lgcc", "--push-state", "--as-needed", "-lgcc_s", "--pop-state");
}

/* The GCC runtimes of the older floors refer to these weakly, which takes nothing from an archive,
 * and a static program would call address 0. */
static void require_thread_functions(LinkLine *line) {
    enum { LAST_WITH_WEAK_THREADS = 34 };
    if (!line->is_static || !line->target->glibc || line->target->glibc > LAST_WITH_WEAK_THREADS)
        return;
    Strings names =
        strings_split(line->arena,
                      "create join detach once equal key_create key_delete getspecific setspecific "
                      "mutex_init mutex_destroy mutex_lock mutex_trylock mutex_unlock cond_init "
                      "cond_destroy cond_wait cond_timedwait cond_signal cond_broadcast",
                      " ");
    FOR_EACH (name, names)
        LINK_ADD(line, text_format(line->arena, "--undefined=pthread_%s", *name));
}

/* Each once: lld goes back to an earlier archive by itself. */
static void add_default_libraries(LinkLine *line) {
    if (line->has_cxx_library) add_cxx_library(line);
    add_compiler_runtime(line);
    if (line->target->platform->libc == LIBC_NONE || line->given[OPTION_NO_LIBC]) return;
    if (line->given[OPTION_THREADS] || (line->has_cxx_library && line->is_static)) {
        require_thread_functions(line);
        LINK_ADD(line, "-lpthread");
    }
    LINK_ADD(line, "-lc");
}

void link_line_elf(LinkLine *line) {
    bool has_start_files = line->has_start_files && line->target->platform->system == OS_LINUX;
    LINK_ADD(line, "-m", line->target->architecture->elf_emulation);

    add_kind_of_output(line);
    if (line->given[OPTION_COMPRESS_DEBUG])
        LINK_ADD(line, text_format(line->arena, "--compress-debug-sections=%s",
                                   line->given[OPTION_COMPRESS_DEBUG]));
    if (line->extractions && !line->user.extractions)
        LINK_ADD(line, text_format(line->arena, "--why-extract=%s", line->extractions));
    if (line->target->board) {
        link_line_board(line);
        return;
    }
    if (has_start_files) {
        if (!line->is_shared) link_add_start_file(line, entry_file(line));
        link_add_start_file(line, "crti.o");
        link_add_start_file(line, constructor_file(line, "crtbegin"));
        link_add_fast_math(line);
    }
    instrumentation_add_sanitizers(line);
    link_add_user_words(line);
    instrumentation_add_libraries(line);
    if (line->has_default_libraries) add_default_libraries(line);
    if (has_start_files) {
        link_add_start_file(line, constructor_file(line, "crtend"));
        link_add_start_file(line, "crtn.o");
    }
}
