#include "driver/link/instrumentation.h"

#include "support/file.h"
#include "support/report.h"
#include "sysroots/store/store.h"

#include <features.h>

/* The archives come from the system that built langc, and so were compiled for its glibc. */
enum { RUNTIME_GLIBC = __GLIBC_MINOR__ };

static const struct {
    const char *names;
    Runtime runtime;
} sanitizers[] = {
    {"address pointer-compare pointer-subtract", RUNTIME_ADDRESS},
    {"alignment array-bounds bool builtin enum float-cast-overflow float-divide-by-zero function "
     "implicit-bitfield-conversion implicit-integer-sign-change implicit-signed-integer-truncation "
     "implicit-unsigned-integer-truncation integer-divide-by-zero local-bounds nonnull-attribute "
     "null nullability-arg nullability-assign nullability-return object-size pointer-overflow "
     "return returns-nonnull-attribute shift-base shift-exponent signed-integer-overflow "
     "unreachable unsigned-integer-overflow unsigned-shift-base vla-bound",
     RUNTIME_UNDEFINED},
    {"vptr", RUNTIME_DYNAMIC_TYPES},
    {"kcfi kernel-address shadow-call-stack", RUNTIME_NONE},
};

/* How the front end was told to instrument the code: the start of a word of its command. */
static const struct {
    const char *setting, *feature;
    Runtime runtime;
} instrumentations[] = {
    {"-coverage-data-file=", "--coverage", RUNTIME_COVERAGE},
    {"-fprofile-instrument=", "profile instrumentation", RUNTIME_PROFILE},
    {"-fopenmp=", "OpenMP", RUNTIME_ABSENT},
    {"-fxray-instrument", "XRay", RUNTIME_ABSENT},
    {"-fmemory-profile", "the memory profiler", RUNTIME_ABSENT},
    {"-fsanitize-stats", "-fsanitize-stats", RUNTIME_ABSENT},
};

static Strings setting_list(const LinkLine *line, const char *flag) {
    Strings names = {0};
    FOR_EACH (word, line->plan->settings)
        if (text_starts_with(*word, flag))
            names = strings_split(line->arena, text_after(*word, flag), ",");
    return names;
}

/* Whether the last of two opposite flags is the first. The front end is not told of these. */
static bool is_asked(const LinkLine *line, const char *spellings, const char *opposites) {
    bool answer = false;
    FOR_EACH (flag, line->plan->options->passed) {
        if (text_is_one_of(flag->words.items[0], spellings)) answer = true;
        if (text_is_one_of(flag->words.items[0], opposites)) answer = false;
    }
    return answer;
}

static Runtime runtime_of_sanitizer(const char *name, Strings enabled) {
    if (text_equal(name, "leak") && strings_contain(enabled, "address")) return RUNTIME_ADDRESS;
    for (size_t i = 0; i < COUNT_OF(sanitizers); i++)
        if (text_is_one_of(name, sanitizers[i].names)) return sanitizers[i].runtime;
    return RUNTIME_ABSENT;
}

static void find_sanitizers(LinkLine *line) {
    Strings enabled = setting_list(line, "-fsanitize=");
    Strings trapping = setting_list(line, "-fsanitize-trap=");
    FOR_EACH (name, enabled) {
        Runtime runtime = runtime_of_sanitizer(*name, enabled);
        if (runtime == RUNTIME_NONE || strings_contain(trapping, *name)) continue;
        /* clang has spelled the group out, and its first member would mean little to the user. */
        bool is_group = runtime == RUNTIME_UNDEFINED && line->runtimes[runtime];
        line->runtimes[runtime] =
            text_format(line->arena, "-fsanitize=%s", is_group ? "undefined" : *name);
        if (strings_contain(line->plan->settings, "-fsanitize-minimal-runtime"))
            line->runtimes[RUNTIME_ABSENT] = "-fsanitize-minimal-runtime";
        if (is_asked(line, "-shared-libsan -shared-libasan", "-static-libsan -static-libasan"))
            line->runtimes[RUNTIME_ABSENT] = "-shared-libsan";
    }
}

static void find_runtimes(LinkLine *line) {
    if (!is_asked(line, "-fno-sanitize-link-runtime", "-fsanitize-link-runtime"))
        find_sanitizers(line);
    FOR_EACH (word, line->plan->settings) {
        if (text_equal(*word, "-fopenmp")) line->runtimes[RUNTIME_ABSENT] = "OpenMP";
        for (size_t i = 0; i < COUNT_OF(instrumentations); i++)
            if (text_starts_with(*word, instrumentations[i].setting))
                line->runtimes[instrumentations[i].runtime] = instrumentations[i].feature;
    }
}

static bool target_has_runtimes(const LinkLine *line) {
    return line->plan->toolchain->origin == ORIGIN_HOST ||
           (target_default(line->target) == target_host() && line->target->glibc >= RUNTIME_GLIBC);
}

static bool check_available(const LinkLine *line, Runtime runtime) {
    if (runtime != RUNTIME_ABSENT && target_has_runtimes(line)) return true;
    report_error("%s needs a runtime library that langc does not have for %s",
                 line->runtimes[runtime], line->target->name);
    if (runtime != RUNTIME_ABSENT)
        report_help("langc has it for %s with glibc 2.%d or later", target_host()->name,
                    RUNTIME_GLIBC);
    if (runtime == RUNTIME_UNDEFINED) return FAIL_HELP("-fsanitize-trap=undefined needs none");
    return FAIL_HELP("to name a runtime of your own, compile with -c and link without that flag");
}

static bool check_linkage(const LinkLine *line, Runtime runtime) {
    if (!line->is_static || runtime == RUNTIME_COVERAGE || runtime == RUNTIME_PROFILE) return true;
    report_error("%s cannot be used in a static link: its runtime finds the C library's functions "
                 "through the loader",
                 line->runtimes[runtime]);
    return FAIL_HELP("link dynamically%s",
                     runtime == RUNTIME_UNDEFINED ? ", or add -fsanitize-trap=undefined" : "");
}

bool instrumentation_choose(LinkLine *line) {
    if (!line->has_default_libraries) return true;
    find_runtimes(line);
    for (Runtime runtime = RUNTIME_ABSENT; runtime < RUNTIME_COUNT; runtime++)
        if (line->runtimes[runtime] &&
            !(check_available(line, runtime) && check_linkage(line, runtime)))
            return false;
    return true;
}

static const char *archive_path(const LinkLine *line, const char *name) {
    return installation_path(line->arena,
                             text_format(line->arena, "runtimes/libclang_rt.%s-%s.a", name,
                                         line->target->architecture->compiler_rt));
}

/* Whole, because nothing refers to what starts it or to what it intercepts. Its list of symbols
 * exports them, for the shared libraries that the program loads. */
static void add_sanitizer(LinkLine *line, const char *name) {
    const char *archive = archive_path(line, name);
    const char *symbols = text_format(line->arena, "%s.syms", archive);
    LINK_ADD(line, "--whole-archive", archive, "--no-whole-archive");
    if (file_exists(symbols))
        LINK_ADD(line, text_format(line->arena, "--dynamic-list=%s", symbols));
}

/* A process has one copy of a sanitizer, so a shared library uses that of its program. */
static bool holds_sanitizer(const LinkLine *line) {
    const char *const *runtimes = line->runtimes;
    return !line->is_shared && (runtimes[RUNTIME_ADDRESS] || runtimes[RUNTIME_UNDEFINED] ||
                                runtimes[RUNTIME_DYNAMIC_TYPES]);
}

void instrumentation_add_sanitizers(LinkLine *line) {
    if (line->runtimes[RUNTIME_ADDRESS]) add_sanitizer(line, "asan_static");
    if (!holds_sanitizer(line)) return;
    bool is_cxx = options_use_cxx(line->plan->options);
    if (line->runtimes[RUNTIME_ADDRESS]) {
        /* These have the checks of undefined behaviour too. */
        add_sanitizer(line, "asan");
        if (is_cxx) add_sanitizer(line, "asan_cxx");
        return;
    }
    add_sanitizer(line, "ubsan_standalone");
    if (is_cxx && line->runtimes[RUNTIME_DYNAMIC_TYPES])
        add_sanitizer(line, "ubsan_standalone_cxx");
}

void instrumentation_add_libraries(LinkLine *line) {
    if (line->runtimes[RUNTIME_PROFILE]) LINK_ADD(line, "--undefined=__llvm_profile_runtime");
    if (line->runtimes[RUNTIME_PROFILE] || line->runtimes[RUNTIME_COVERAGE])
        LINK_ADD(line, archive_path(line, "profile"));
    /* A sanitizer looks up the functions that it wraps at run time, so no symbol keeps these. */
    if (holds_sanitizer(line))
        LINK_ADD(line, "--push-state", "--no-as-needed", "-lpthread", "-lrt", "-lm", "-ldl",
                 "-lresolv", "--pop-state");
}
