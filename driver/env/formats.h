/* The writers of each build system's settings, and what they share. */
#ifndef LANGC_DRIVER_ENV_FORMATS_H
#define LANGC_DRIVER_ENV_FORMATS_H

#include "driver/commands/tool_names.h"
#include "sysroots/store/sysroot.h"

typedef struct {
    Arena *arena;
    const Target *target;
    Sysroot sysroot;
    Strings lines;
    Strings variables; /* what a shell would make of the lines, as putenv takes it */
} Environment;

#define ENV_LINE(env, ...) \
    strings_add((env)->arena, &(env)->lines, text_format((env)->arena, __VA_ARGS__))

/* What a build system calls one of langc's tools. A table of them ends with an empty one. */
typedef struct {
    const char *name, *tool;
} ToolSetting;

#define FOR_TOOL_SETTINGS(setting, table, target) \
    for (const ToolSetting *setting = (table); (setting)->name; (setting)++) \
        if (tool_exists((target), (setting)->tool))

/* Each returns false after reporting. */
bool env_write_shell(Environment *env);
bool env_write_go(Environment *env);
bool env_write_cmake(Environment *env);
bool env_write_meson(Environment *env);
bool env_write_cargo(Environment *env);

#endif
