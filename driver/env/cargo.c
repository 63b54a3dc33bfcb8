/* Cargo's configuration, with the variables that the crates cc, cmake and pkg-config read. */
#include "driver/env/formats.h"

#include "support/path.h"
#include "support/report.h"

#include <jansson.h>
#include <stdlib.h>

static const ToolSetting settings[] = {{"CC", "cc"},
                                       {"CXX", "c++"},
                                       {"AR", "ar"},
                                       {"RANLIB", "ranlib"},
                                       {"PKG_CONFIG", "pkg-config"},
                                       {"RC", "windres"},
                                       {0}};

/* A JSON string is a TOML string too. NULL if the text is not UTF-8. */
static const char *quoted(Arena *arena, const char *text) {
    json_t *string = json_string(text);
    char *dumped = json_dumps(string, JSON_ENCODE_ANY);
    const char *copy = dumped ? text_copy(arena, dumped) : NULL;
    free(dumped);
    json_decref(string);
    return copy;
}

static const char *quoted_tool(const Environment *env, const char *tool) {
    return quoted(env->arena, tool_path(env->arena, env->target, tool));
}

bool env_write_cargo(Environment *env) {
    Arena *arena = env->arena;
    const char *triple = target_rust_triple(env->target);
    const char *folder = tool_folder(arena, env->target);
    if (!*triple) return FAIL("Rust has no target for %s", env->target->name);
    if (!quoted(arena, folder)) return FAIL("cargo needs paths in UTF-8, and %s is not", folder);
    ENV_LINE(env, "[build]\ntarget = \"%s\"\n\n[target.%s]", triple, triple);
    /* For the others rustc runs a linker of its own, with that linker's flags. */
    System system = env->target->platform->system;
    if (system == OS_LINUX || system == OS_WINDOWS)
        ENV_LINE(env, "linker = %s", quoted_tool(env, "cc"));
    ENV_LINE(env, "runner = [%s]", quoted_tool(env, "run"));
    /* For build scripts, so that the machine needs no other compiler. */
    const char *host = target_rust_triple(target_host());
    if (!text_equal(host, triple))
        ENV_LINE(env, "\n[target.%s]\nlinker = %s", host,
                 quoted(arena, path_join(arena, folder, "langc")));
    ENV_LINE(env, "\n[env]");
    const char *suffix = text_replace(arena, triple, "-", "_");
    FOR_TOOL_SETTINGS (setting, settings, env->target)
        ENV_LINE(env, "%s_%s = %s", setting->name, suffix, quoted_tool(env, setting->tool));
    ENV_LINE(env, "CMAKE_TOOLCHAIN_FILE_%s = %s", suffix,
             quoted(arena, path_join(arena, folder, "toolchain.cmake")));
    return true;
}
