#include "driver/link/refusals.h"

#include "support/report.h"

static bool refuse(const LinkLine *line, Option option, const char *reason) {
    return !line->given[option] ||
           FAIL("%s cannot be used for %s: %s", line->given[option], line->target->name, reason);
}

static bool check_system(const LinkLine *line) {
    static const char windows_only[] = "it is for Windows";
    static const char no_loader[] = "nothing there loads or relocates code";
    if (line->target->platform->libc != LIBC_GLIBC &&
        !refuse(line, OPTION_GPROF, "only glibc has the profiler"))
        return false;
    if (options_say(line->plan->options, OPTION_STATIC_LIBGCC, "-shared-libgcc") &&
        !layout_find_library_file(line->arena, line->layout, "libgcc_s.so") &&
        !layout_find_library_file(line->arena, line->layout, "libgcc_s.a"))
        return refuse(line, OPTION_STATIC_LIBGCC, "its compiler runtime is static");
    if (line->target->platform->system == OS_WINDOWS)
        return refuse(line, OPTION_RELOCATABLE,
                      "lld does not combine Windows objects; put them in an archive");
    if (!refuse(line, OPTION_SUBSYSTEM, windows_only) ||
        !refuse(line, OPTION_UNICODE, windows_only))
        return false;
    if (line->target->platform->system == OS_LINUX) return true;
    if (!refuse(line, OPTION_DYNAMIC, no_loader)) return false;
    /* A kernel or a UEFI program may be position-independent and relocate itself. */
    return line->target->platform->libc == LIBC_NONE ||
           (refuse(line, OPTION_SHARED, no_loader) && refuse(line, OPTION_STATIC_PIE, no_loader) &&
            (!options_say(line->plan->options, OPTION_PIE, "-pie") ||
             refuse(line, OPTION_PIE, no_loader)) &&
            refuse(line, OPTION_THREADS, "it has no threads"));
}

static bool exclusive(const LinkLine *line, Option first, Option second) {
    return !line->given[first] || !line->given[second] ||
           FAIL("%s and %s cannot be used together", line->given[first], line->given[second]);
}

static bool check_choice(const LinkLine *line, Option option, const char *flag, const char *ours) {
    const char *value = line->given[option];
    if (!value || text_equal(value, ours) || text_equal(value, "platform")) return true;
    report_error("%s%s is not available: langc links %s with %s", flag, value, line->target->name,
                 ours);
    return FAIL_HELP("leave the flag out");
}

static bool check_execution_model(const LinkLine *line) {
    const char *model = line->given[OPTION_EXECUTION_MODEL];
    if (!model) return true;
    if (line->target->platform->system != OS_WASI)
        return FAIL("-mexec-model is for WASI, not for %s", line->target->name);
    return text_is_one_of(model, "command reactor") ||
           FAIL("-mexec-model is command or reactor, not '%s'", model);
}

static bool check_linkage(const LinkLine *line) {
    if (!line->user.ends_in_bstatic || line->is_static || !line->has_default_libraries ||
        line->target->platform->system != OS_LINUX)
        return true;
    report_error("the linker's flags leave -Bstatic on for the C library of a dynamic program");
    return FAIL_HELP("put -Wl,-Bdynamic after the static libraries, or give langc itself -static");
}

bool link_accepts_flags(const LinkLine *line) {
    bool has_libgcc = line->layout->has_libgcc;
    return check_system(line) && check_linkage(line) && check_execution_model(line) &&
           exclusive(line, OPTION_STATIC, OPTION_DYNAMIC) &&
           exclusive(line, OPTION_STATIC_PIE, OPTION_DYNAMIC) &&
           exclusive(line, OPTION_STATIC_PIE, OPTION_SHARED) &&
           exclusive(line, OPTION_RELOCATABLE, OPTION_SHARED) &&
           check_choice(line, OPTION_LINKER, "-fuse-ld=", "lld") &&
           check_choice(line, OPTION_RUNTIME_LIBRARY,
                        "-rtlib=", has_libgcc ? "libgcc" : "compiler-rt") &&
           check_choice(line, OPTION_UNWIND_LIBRARY,
                        "-unwindlib=", has_libgcc ? "libgcc" : "libunwind");
}
