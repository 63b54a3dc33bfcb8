#include "targets/triple.h"

#include "support/report.h"
#include "support/text.h"
#include "support/vector.h"

#include <stdint.h>
#include <string.h>

/* Before "linux", any word is a vendor. */
static const char vendors[] = "unknown pc w64 none";

/* A spelling without its vendor, which never matters. */
typedef struct {
    const char *architecture;
    const char *system;
    const char *version; /* after a dot at the end, or NULL */
} Parts;

static size_t distance_to_nearest(Arena *arena, const char *word, const char *words) {
    size_t nearest = SIZE_MAX;
    Strings candidates = strings_split(arena, words, " ");
    FOR_EACH (candidate, candidates) {
        size_t distance = text_distance(word, *candidate);
        if (distance < nearest) nearest = distance;
    }
    return nearest;
}

static Parts split(Arena *arena, const char *spelling, bool forgive_vendor) {
    Strings words = strings_split(
        arena, text_replace(arena, text_lower(arena, spelling), "x86-64", "x86_64"), "-");
    if (words.count == 0) return (Parts){"", "", NULL};
    Strings rest = strings_skip(words, 1);
    if (forgive_vendor && rest.count > 1 && distance_to_nearest(arena, rest.items[0], vendors) <= 1)
        rest = strings_skip(rest, 1);
    if (rest.count > 1 && text_equal(rest.items[1], "linux")) rest = strings_skip(rest, 1);
    /* Twice, for the "unknown-none" of bare metal. */
    while (rest.count > 1 && text_is_one_of(rest.items[0], vendors)) rest = strings_skip(rest, 1);
    char *system = strings_join(arena, rest, "-");
    char *dot = strchr(system, '.');
    if (dot) *dot = '\0';
    return (Parts){words.items[0], system, dot ? dot + 1 : NULL};
}

static const char *cpu_spellings(const Target *target) {
    return target->cpu_spellings ? target->cpu_spellings : target->architecture->spellings;
}

static const Target *find_parts(Parts parts) {
    FOR_EACH (target, target_table())
        if (text_is_one_of(parts.architecture, cpu_spellings(target)) &&
            text_is_one_of(parts.system, target->spellings))
            return target;
    return NULL;
}

static const char *glibc_version(Arena *arena, const Target *target) {
    return text_format(arena, "2.%u", target->glibc);
}

const Target *triple_find(Arena *arena, const char *spelling) {
    Parts parts = split(arena, spelling, false);
    const Target *base = find_parts(parts);
    if (!base || !parts.version) return base;
    FOR_EACH (target, target_table())
        if (target->glibc && target_default(target) == base &&
            text_equal(parts.version, glibc_version(arena, target)))
            return target;
    return NULL;
}

const Target *triple_suggest(Arena *arena, const char *spelling) {
    Parts parts = split(arena, spelling, true);
    const Target *nearest = NULL;
    size_t limit = 4;
    FOR_EACH (target, target_table()) {
        size_t distance = distance_to_nearest(arena, parts.architecture, cpu_spellings(target));
        /* "windows" is the start of "windows-gnu", not four mistakes away from it. */
        bool is_start = *parts.system && text_starts_with(target->spellings, parts.system);
        distance += is_start ? 1 : distance_to_nearest(arena, parts.system, target->spellings);
        if (distance >= limit) continue;
        limit = distance;
        nearest = target;
    }
    return nearest;
}

const char *triple_excluded_family(Arena *arena, const char *spelling) {
    static const struct {
        const char *family, *marks;
    } families[] = {
        {"Apple", "-apple -darwin -macos -ios -tvos -watchos -visionos"},
        {"MSVC", "-msvc"},
        {"Android", "-android"},
        {"BSD", "bsd -dragonfly"},
    };
    const char *lower = text_lower(arena, spelling);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        Strings marks = strings_split(arena, families[i].marks, " ");
        FOR_EACH (mark, marks)
            if (strstr(lower, *mark)) return families[i].family;
    }
    return NULL;
}

static void report_version(Arena *arena, const Target *base, const char *version) {
    if (!base->glibc) {
        report_error("%s takes no version such as .%s; only glibc targets do", base->name, version);
        return;
    }
    Strings versions = {0};
    FOR_EACH (target, target_table())
        if (target_default(target) == base)
            strings_add(arena, &versions, glibc_version(arena, target));
    strings_sort(versions);
    report_error("langc has no glibc %s for %s", version, base->name);
    report_help("it has %s; a program runs on the version that it is built for and on later ones",
                strings_join(arena, versions, ", "));
}

const Target *triple_require(Arena *arena, const char *spelling) {
    const Target *target = triple_find(arena, spelling);
    if (target) return target;
    Parts parts = split(arena, spelling, false);
    if (find_parts(parts)) {
        report_version(arena, find_parts(parts), parts.version);
        return NULL;
    }
    const char *family = triple_excluded_family(arena, spelling);
    if (family) report_error("%s is not supported: langc has no %s targets", spelling, family);
    else report_error("unknown target '%s'", spelling);
    const Target *nearest = triple_suggest(arena, text_replace(arena, spelling, "msvc", "gnu"));
    if (nearest && !family) report_help("did you mean %s?", nearest->name);
    else if (nearest && nearest->platform->system == OS_WINDOWS)
        report_help("%s makes Windows programs", nearest->name);
    else report_help("`langc targets` lists the targets");
    return NULL;
}

bool triple_suits(Arena *arena, const char *triple, const Target *target) {
    Parts parts = split(arena, triple, false);
    /* LLVM writes the -march of 32-bit Arm into the triple. */
    if (text_starts_with(parts.system, "linux") && (text_starts_with(parts.architecture, "armv") ||
                                                    text_starts_with(parts.architecture, "thumbv")))
        parts.architecture = "arm";
    const Target *other = find_parts(parts);
    if (!other || other->architecture != target->architecture) return false;
    /* Only on Linux does a triple tell which C library it is for. */
    System system = target->platform->system;
    return other->platform->system == system &&
           (system != OS_LINUX || other->platform->libc == target->platform->libc);
}
