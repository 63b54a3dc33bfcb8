/* A cross file. */
#include "driver/env/formats.h"

#include "support/report.h"

#include <string.h>

/* Meson 1.3 renamed `pkgconfig`, and takes both names if they agree. */
static const ToolSetting settings[] = {
    {"c", "cc"},
    {"cpp", "c++"},
    {"ar", "ar"},
    {"ranlib", "ranlib"},
    {"nm", "nm"},
    {"strip", "strip"},
    {"objcopy", "objcopy"},
    {"objdump", "objdump"},
    {"size", "size"},
    {"windres", "windres"},
    {"dlltool", "dlltool"},
    {"pkgconfig", "pkg-config"},
    {"pkg-config", "pkg-config"},
    {"exe_wrapper", "run"},
    {0},
};

static const char *const system_names[] = {
    [OS_LINUX] = "linux", [OS_WINDOWS] = "windows", [OS_WASI] = "wasi", [OS_NONE] = "none"};

/* A machine file has no escapes, but between triple quotes a quote is text. */
static const char *quoted(Arena *arena, const char *text) {
    if (!strchr(text, '\'')) return text_format(arena, "'%s'", text);
    return text_format(arena, "'''%s'''", text);
}

bool env_write_meson(Environment *env) {
    Arena *arena = env->arena;
    const Architecture *architecture = env->target->architecture;
    const char *folder = tool_folder(arena, env->target);
    if (strstr(folder, "'''")) {
        report_error("the meson format cannot hold the quotes in %s", folder);
        return FAIL_HELP("move langc to a folder without them");
    }
    ENV_LINE(env, "[binaries]");
    FOR_TOOL_SETTINGS (setting, settings, env->target)
        ENV_LINE(env, "%s = %s", setting->name,
                 quoted(arena, tool_path(arena, env->target, setting->tool)));
    ENV_LINE(env, "\n[host_machine]");
    ENV_LINE(env, "system = '%s'", system_names[env->target->platform->system]);
    ENV_LINE(env, "cpu_family = '%s'", architecture->meson);
    ENV_LINE(env, "cpu = '%s'", architecture->uname);
    ENV_LINE(env, "endian = '%s'", architecture->big_endian ? "big" : "little");
    /* Even for this machine's processor: the runner finds the loader and the added libraries. */
    ENV_LINE(env, "\n[properties]\nneeds_exe_wrapper = true");
    return true;
}
