#include "sysroots/unpack/rules.h"

#include "support/path.h"

#include <fnmatch.h>
#include <string.h>

static bool matches(const char *patterns, const char *path) {
    for (const char *next = patterns; *next;) {
        char pattern[128] = "";
        size_t length = strcspn(next, " ");
        memcpy(pattern, next, length < sizeof pattern ? length : 0);
        if (fnmatch(pattern, path, FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
        next += length + (next[length] == ' ');
    }
    return false;
}

static const char *below(const char *path, const char *folder) {
    for (const char *star = strchr(folder, '*'); star; star = strchr(folder, '*')) {
        size_t length = (size_t)(star - folder);
        const char *slash = strncmp(path, folder, length) == 0 ? strchr(path + length, '/') : NULL;
        if (!slash) return NULL;
        path = slash + 1;
        folder = star + 1 + (star[1] == '/');
    }
    return path_below(path, folder);
}

const char *rules_apply(Arena *arena, Rules rules, const char *path) {
    FOR_EACH (rule, rules) {
        const char *rest = below(path, rule->from);
        if (rest && (!rule->only || matches(rule->only, rest)) &&
            !(rule->except && matches(rule->except, rest)))
            return path_join(arena, rule->to, rest);
    }
    return NULL;
}
