#include "sysroots/fetch/fetch.h"

#include "support/report.h"
#include "sysroots/fetch/apt.h"
#include "sysroots/fetch/conda.h"

bool help_with_locked_pack(void) {
    return FAIL_HELP(
        "run `langc sysroot export --locked -o FILE` on a machine that has what langc.lock pins, "
        "and `langc sysroot import FILE` here");
}

static bool ask_origin(Arena *arena, const char *origin, Strings wishes, Packages *found) {
    return text_equal(origin, "conda-forge") ? conda_fetch(arena, wishes, found)
                                             : apt_fetch(arena, origin, wishes, found);
}

static bool fetch_pinned(Arena *arena, const char *origin, Strings wishes, Packages pins,
                         Packages *pinned) {
    Strings missing = {0};
    FOR_EACH (wish, wishes) {
        const Package *pin = packages_find(pins, wish_name(arena, *wish));
        if (!pin)
            return FAIL("langc.lock has no pin for %s, which this langc's recipe uses", *wish);
        Package package = *pin;
        if (!package_is_cached(arena, &package))
            strings_add(arena, &missing, text_format(arena, "%s=%s", pin->name, pin->version));
        VECTOR_PUSH(arena, pinned, package);
    }
    Packages found = {0};
    if (missing.count && !ask_origin(arena, origin, missing, &found))
        return FAIL("cannot get what langc.lock pins (%s); mirrors drop old versions",
                    strings_join(arena, missing, " "));
    FOR_EACH (package, found) {
        const Package *pin = packages_find(*pinned, package->name);
        if (pin && !text_equal(pin->sha256, package->sha256))
            return FAIL("%s %s in %s does not have the SHA-256 that langc.lock pins", package->name,
                        package->version, origin);
    }
    return true;
}

bool packages_fetch(Arena *arena, const char *origin, Strings wishes, const Packages *pins,
                    Packages *packages) {
    Packages found = {0};
    if (pins && !fetch_pinned(arena, origin, wishes, *pins, &found)) return help_with_locked_pack();
    if (!pins && !ask_origin(arena, origin, wishes, &found)) return false;
    FOR_EACH (wish, wishes) {
        const Package *package = packages_find(found, wish_name(arena, *wish));
        if (!package) return FAIL("%s has no %s with a SHA-256", origin, *wish);
        VECTOR_PUSH(arena, packages, *package);
    }
    return true;
}
