#include "driver/link/advice.h"

#include "support/report.h"

#include <string.h>

/* What follows `lead` on each line that has it. */
static Strings subjects_of(Arena *arena, const char *errors, const char *lead) {
    Strings subjects = {0};
    for (const char *at = strstr(errors, lead); at; at = strstr(at, lead)) {
        at += strlen(lead);
        strings_add(arena, &subjects, text_slice(arena, at, strcspn(at, "\n")));
    }
    return subjects;
}

static bool is_from_cxx_library(const char *symbol) {
    return strstr(symbol, "std::") || strstr(symbol, "__cxxabiv1") ||
           text_starts_with(symbol, "__cxa_") || text_starts_with(symbol, "__gxx_") ||
           text_starts_with(symbol, "operator new") || text_starts_with(symbol, "operator delete");
}

static const struct {
    const char *prefix, *advice;
} instrumented[] = {
    {"__asan_", "code built with -fsanitize=address needs that flag in the program's link too"},
    {"__ubsan_", "code built with -fsanitize=undefined needs that flag in the program's link too"},
    {"llvm_gcda_", "code built with --coverage needs that flag in the link too"},
};

static const char *advice_for_symbol(const LinkLine *line, const char *symbol) {
    for (size_t i = 0; i < COUNT_OF(instrumented); i++)
        if (text_starts_with(symbol, instrumented[i].prefix)) return instrumented[i].advice;
    const Platform *platform = line->target->platform;
    if (is_from_cxx_library(symbol) && !line->layout->cxx_library)
        return "this target has no C++ library";
    if (is_from_cxx_library(symbol) && !line->has_cxx_library && line->has_default_libraries)
        return "link C++ objects with `langc c++`";
    if (platform->libc == LIBC_GLIBC &&
        text_is_one_of(
            symbol,
            "sin cos tan asin acos atan atan2 exp log log2 log10 pow sqrt floor ceil round fmod"))
        return "glibc keeps mathematics in a library of its own: add -lm";
    if (platform->libc == LIBC_NONE && text_is_one_of(symbol, "memcpy memmove memset memcmp"))
        return "the compiler may call memcpy, memmove, memset and memcmp, so a freestanding "
               "program defines them";
    if (line->given[OPTION_BOOT_IMAGE] && text_equal(symbol, "_start"))
        return "a boot image calls _start, not main; in C++ it must be extern \"C\"";
    if (platform->system == OS_WINDOWS && text_starts_with(symbol, "WinMain") &&
        !line->given[OPTION_UNICODE])
        return "the program needs a main or WinMain; for wmain or wWinMain, add -municode";
    if (text_starts_with(symbol, "pthread_") && text_is_one_of("threads", platform->features))
        return "add -pthread";
    if (text_starts_with(symbol, "__atomic_") && text_is_one_of("threads", platform->features))
        return "add -latomic";
    if (line->target->board && text_is_one_of(symbol, "stdin stdout stderr _exit"))
        return "with a linker script of your own, define the streams and _exit, or add -lsemihost";
    return NULL;
}

void link_advise(Arena *arena, const LinkLine *line, const char *errors) {
    Strings libraries = subjects_of(arena, errors, "unable to find library ");
    FOR_EACH (library, libraries)
        toolchain_advise_on_library(arena, line->plan->toolchain, text_after(*library, "-l"));
    Strings given = {0};
    Strings symbols = subjects_of(arena, errors, "undefined symbol: ");
    /* What a shared library lacks. */
    strings_add_all(arena, &symbols, subjects_of(arena, errors, "undefined reference: "));
    FOR_EACH (symbol, symbols) {
        const char *advice = advice_for_symbol(line, *symbol);
        if (!advice || strings_contain(given, advice)) continue;
        report_help("%s", advice);
        strings_add(arena, &given, advice);
    }
}
