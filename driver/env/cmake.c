/* A toolchain file. */
#include "driver/env/formats.h"

#include "sysroots/store/store.h"

static const ToolSetting settings[] = {
    {"CMAKE_C_COMPILER", "cc"},
    {"CMAKE_CXX_COMPILER", "c++"},
    {"CMAKE_ASM_COMPILER", "cc"},
    {"CMAKE_RC_COMPILER", "windres"},
    {"CMAKE_LINKER", "ld"},
    {"CMAKE_AR", "ar"},
    {"CMAKE_C_COMPILER_AR", "ar"},
    {"CMAKE_CXX_COMPILER_AR", "ar"},
    {"CMAKE_RANLIB", "ranlib"},
    {"CMAKE_C_COMPILER_RANLIB", "ranlib"},
    {"CMAKE_CXX_COMPILER_RANLIB", "ranlib"},
    {"CMAKE_NM", "nm"},
    {"CMAKE_STRIP", "strip"},
    {"CMAKE_OBJCOPY", "objcopy"},
    {"CMAKE_OBJDUMP", "objdump"},
    {"CMAKE_DLLTOOL", "dlltool"},
    {"PKG_CONFIG_EXECUTABLE", "pkg-config"},
    {"CMAKE_CROSSCOMPILING_EMULATOR", "run"},
    {0},
};

static const char *const system_names[] = {
    [OS_LINUX] = "Linux", [OS_WINDOWS] = "Windows", [OS_WASI] = "Generic", [OS_NONE] = "Generic"};

static const char *quoted(Arena *arena, const char *text) {
    text = text_replace(arena, text, "\\", "\\\\");
    text = text_replace(arena, text, "$", "\\$");
    text = text_replace(arena, text, ";", "\\;");
    return text_format(arena, "\"%s\"", text_replace(arena, text, "\"", "\\\""));
}

static void write_search(Environment *env) {
    Strings roots = sysroot_trees(env->arena, &env->sysroot);
    FOR_EACH (root, roots)
        ENV_LINE(env, "list(APPEND CMAKE_FIND_ROOT_PATH %s)", quoted(env->arena, *root));
    ENV_LINE(env, "list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})");
    /* Only for Linux does CMake look there by itself. */
    ENV_LINE(env, "list(APPEND CMAKE_SYSTEM_PREFIX_PATH /usr)");
    if (env->target->glibc)
        ENV_LINE(env, "set(CMAKE_LIBRARY_ARCHITECTURE %s)", env->target->architecture->multiarch);
    ENV_LINE(env, "set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)");
    ENV_LINE(env, "set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)");
    ENV_LINE(env, "set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)");
    ENV_LINE(env, "set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)");
}

bool env_write_cmake(Environment *env) {
    Arena *arena = env->arena;
    const Target *target = env->target;
    ENV_LINE(env, "set(CMAKE_SYSTEM_NAME %s)", system_names[target->platform->system]);
    ENV_LINE(env, "set(CMAKE_SYSTEM_PROCESSOR %s)", target->architecture->uname);
    if (target->platform->system == OS_WASI) ENV_LINE(env, "set(WASI 1)");
    /* In the cache, where -D overrides them and where `cmake --install` and CPack look. */
    FOR_TOOL_SETTINGS (setting, settings, target)
        ENV_LINE(env, "set(%s %s CACHE FILEPATH \"\")", setting->name,
                 quoted(arena, tool_path(arena, target, setting->tool)));
    /* That takes clang-scan-deps, which every C++20 project would otherwise need. */
    ENV_LINE(env, "set(CMAKE_CXX_SCAN_FOR_MODULES OFF CACHE BOOL \"\")");
    if (target->platform->libc == LIBC_NONE)
        ENV_LINE(env, "set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)");
    if (target->platform->system == OS_LINUX && target->platform->static_by_default) {
        const char *rules = quoted(arena, installation_path(arena, "static.cmake"));
        ENV_LINE(env, "set(CMAKE_USER_MAKE_RULES_OVERRIDE_C %s)", rules);
        ENV_LINE(env, "set(CMAKE_USER_MAKE_RULES_OVERRIDE_CXX %s)", rules);
    }
    write_search(env);
    return true;
}
