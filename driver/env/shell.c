/* Variables for a POSIX shell. Make and configure split $CC at spaces, so tools go by their bare
 * names, and only PATH holds their folder. */
#include "driver/env/formats.h"

#include "support/path.h"
#include "support/process.h"
#include "support/report.h"

#include <paths.h>

static const ToolSetting compilers[] = {
    {"CC", "cc"}, {"CXX", "c++"}, {"AR", "ar"}, {"PKG_CONFIG", "pkg-config"}, {0}};

static const ToolSetting others[] = {
    {"LD", "ld"},           {"NM", "nm"},           {"RANLIB", "ranlib"},   {"STRIP", "strip"},
    {"SIZE", "size"},       {"OBJCOPY", "objcopy"}, {"OBJDUMP", "objdump"}, {"DLLTOOL", "dlltool"},
    {"WINDRES", "windres"}, {"RC", "windres"},      {"EMULATOR", "run"},    {0}};

static const char *quoted(Arena *arena, const char *text) {
    return text_format(arena, "'%s'", text_replace(arena, text, "'", "'\\''"));
}

static void set(Environment *env, const char *name, const char *value) {
    ENV_LINE(env, "export %s=%s", name, quoted(env->arena, value));
    strings_add(env->arena, &env->variables, text_format(env->arena, "%s=%s", name, value));
}

static void unset(Environment *env, const char *name) {
    ENV_LINE(env, "unset %s", name);
    strings_add(env->arena, &env->variables, name);
}

/* An earlier `langc env` may have set those that this target lacks. */
static void set_tools(Environment *env, const ToolSetting *table) {
    for (; table->name; table++) {
        if (tool_exists(env->target, table->tool))
            set(env, table->name, tool_name(env->arena, env->target, table->tool));
        else unset(env, table->name);
    }
}

static void set_compilers(Environment *env) {
    Arena *arena = env->arena;
    const char *folder = tool_folder(arena, env->target);
    ENV_LINE(env, "export PATH=%s:\"$PATH\"", quoted(arena, folder));
    const char *path = process_setting("PATH");
    strings_add(arena, &env->variables,
                text_format(arena, "PATH=%s:%s", folder, path ? path : _PATH_DEFPATH));
    set_tools(env, compilers);
}

bool env_write_shell(Environment *env) {
    Arena *arena = env->arena;
    set_compilers(env);
    set_tools(env, others);
    set(env, "CC_FOR_BUILD", "langc");
    set(env, "BUILD_CC", "langc");
    set(env, "CXX_FOR_BUILD", "langc++");
    set(env, "AR_FOR_BUILD", "langc-ar");
    set(env, "RANLIB_FOR_BUILD", "langc-ranlib");
    set(env, "CROSS_COMPILE", tool_name(arena, env->target, ""));
    set(env, "CROSS_PREFIX", tool_name(arena, env->target, ""));
    set(env, "CHOST", target_gnu_triple(env->target));
    set(env, "host_alias", target_gnu_triple(env->target)); /* configure's --host */
    set(env, "CMAKE_TOOLCHAIN_FILE",
        path_join(arena, tool_folder(arena, env->target), "toolchain.cmake"));
    return true;
}

bool env_write_go(Environment *env) {
    const Target *target = env->target;
    System system = target->platform->system;
    if (system != OS_LINUX && system != OS_WINDOWS)
        return FAIL("cgo builds for Linux and Windows, and not for %s", target->name);
    set_compilers(env);
    set(env, "GOOS", system == OS_LINUX ? "linux" : "windows");
    set(env, "GOARCH", target->architecture->go);
    if (target->architecture == &arch_arm) set(env, "GOARM", "7");
    set(env, "CGO_ENABLED", "1");
    /* Go's own linker would make a program that needs musl's loader, and so would the -rdynamic
     * that it gives an external one. */
    if (target->platform->static_by_default) {
        set(env, "CC", tool_name(env->arena, target, "cc -static"));
        set(env, "CXX", tool_name(env->arena, target, "c++ -static"));
    }
    ENV_LINE(env, "export GOFLAGS=\"${GOFLAGS:+$GOFLAGS }\"-exec=%s%s",
             tool_name(env->arena, target, "run"),
             target->platform->static_by_default ? "' -ldflags=-linkmode=external'" : "");
    return true;
}
