#include "support/path.h"

#include "support/text.h"
#include "support/vector.h"

#include <string.h>

char *path_join(Arena *arena, const char *folder, const char *name) {
    bool needs_slash = *folder && *name && !text_ends_with(folder, "/");
    return text_format(arena, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0) return text_copy(arena, ".");
    return text_slice(arena, path, length > 1 ? length - 1 : length);
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

char *path_with_extension(Arena *arena, const char *path, const char *extension) {
    size_t length = strlen(path) - strlen(path_extension(path));
    return text_format(arena, "%.*s%s", (int)length, path, extension);
}

char *path_confine(Arena *arena, const char *path) {
    char *result = arena_allocate(arena, strlen(path) + 1);
    char *end = result;
    for (path += strspn(path, "/"); *path; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            if (end == result) return NULL;
            char *slash = memrchr(result, '/', (size_t)(end - result));
            end = slash ? slash : result;
        } else if (length != 1 || path[0] != '.') {
            if (end != result) *end++ = '/';
            end = mempcpy(end, path, length);
        }
        path += length;
    }
    *end = '\0';
    return result;
}

const char *path_below(const char *path, const char *folder) {
    const char *rest = text_after(path, folder);
    if (!rest || !*rest || !*folder) return rest;
    return *rest == '/' ? rest + 1 : NULL;
}

char *path_relative(Arena *arena, const char *folder, const char *path) {
    Strings from = strings_split(arena, folder, "/");
    Strings to = strings_split(arena, path, "/");
    size_t shared = 0;
    while (shared < from.count && shared < to.count &&
           text_equal(from.items[shared], to.items[shared]))
        shared++;
    Strings steps = {0};
    for (size_t i = shared; i < from.count; i++) strings_add(arena, &steps, "..");
    strings_add_all(arena, &steps, strings_skip(to, shared));
    return steps.count ? strings_join(arena, steps, "/") : text_copy(arena, ".");
}
