/* What a release is asked to be. The command line and langc.yaml share one table of settings. */
#ifndef LANGC_DRIVER_PACKAGE_SETTINGS_H
#define LANGC_DRIVER_PACKAGE_SETTINGS_H

#include "support/vector.h"
#include "targets/target.h"

typedef enum {
    SETTING_NAME,
    SETTING_VERSION,
    SETTING_OUTPUT,
    SETTING_DESCRIPTION,
    SETTING_MAINTAINER,
    SETTING_HOMEPAGE,
    SETTING_LICENCE,
    SETTING_SIGN,
    SETTING_CONFIG,
    SETTING_HELP,
    SETTING_TARGETS,
    SETTING_PROGRAMS,
    SETTING_CMAKE,
    SETTING_MESON,
    /* From here on, each target may have its own. */
    SETTING_SOURCES,
    SETTING_FLAGS,
    SETTING_OPTIONS,
    SETTING_BIN,
    SETTING_INCLUDE,
    SETTING_FORMAT,
    SETTING_SYSTEM_LIBRARIES,
    SETTING_DEPENDS,
    SETTING_DEBUG,
    SETTING_TEST,
    SETTING_TEST_ARGUMENTS,
    SETTING_COUNT,
} Setting;

enum { FIRST_TARGET_SETTING = SETTING_SOURCES };

typedef enum {
    VALUE_TEXT,
    VALUE_SWITCH, /* "true" or "false" */
    VALUE_LIST,
    VALUE_WORDS, /* a list that langc.yaml may also give as one text with spaces */
} ValueKind;

typedef struct {
    const char *key;   /* in langc.yaml, or NULL */
    const char *flags; /* on the command line, separated by spaces */
    ValueKind kind;
    bool accumulates; /* a later value adds to the earlier, and does not replace it */
} SettingRow;

extern const SettingRow setting_rows[SETTING_COUNT];

typedef struct {
    const char *name;
    Strings sources;
} ProgramSources;

typedef struct {
    Strings values[SETTING_COUNT];
    VECTOR(ProgramSources) programs;
    bool flags_have_inputs; /* the command line's sources stay in their places among its flags */
} Settings;

typedef struct {
    const Target *target;
    Settings settings;
} TargetSettings;

typedef struct {
    const char *path; /* NULL if there is none */
    Settings common;
    VECTOR(TargetSettings) targets;
} SettingsFile;

bool settings_read_words(Arena *arena, Strings words, Settings *settings);
bool settings_read_file(Arena *arena, const char *path, SettingsFile *file);
/* Puts `later` on top of `settings`. */
void settings_merge(Arena *arena, Settings *settings, const Settings *later);

/* NULL if it is not set. */
const char *settings_text(const Settings *settings, Setting setting);
bool settings_say(const Settings *settings, Setting setting);
/* As in "give it with ...": the flag and the key. */
const char *setting_title(Arena *arena, Setting setting);

#endif
