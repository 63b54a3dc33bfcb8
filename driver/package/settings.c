#include "driver/package/settings.h"

#include "compiler/bridge/bridge.h"
#include "compiler/context/diagnostics.h"
#include "support/report.h"

#include <string.h>

const SettingRow setting_rows[SETTING_COUNT] = {
    [SETTING_NAME] = {"name", "--name", VALUE_TEXT, false},
    [SETTING_VERSION] = {"version", "--version", VALUE_TEXT, false},
    [SETTING_OUTPUT] = {"output", "-o --output", VALUE_TEXT, false},
    [SETTING_DESCRIPTION] = {"description", "--description", VALUE_TEXT, false},
    [SETTING_MAINTAINER] = {"maintainer", "--maintainer", VALUE_TEXT, false},
    [SETTING_HOMEPAGE] = {"homepage", "--homepage", VALUE_TEXT, false},
    [SETTING_LICENCE] = {"licence", "--licence --license", VALUE_TEXT, false},
    [SETTING_SIGN] = {"sign", "--sign", VALUE_TEXT, false},
    [SETTING_CONFIG] = {NULL, "--config", VALUE_TEXT, false},
    [SETTING_HELP] = {NULL, "--help -h", VALUE_SWITCH, false},
    [SETTING_TARGETS] = {"targets", "-target --target", VALUE_WORDS, false},
    [SETTING_PROGRAMS] = {"programs", "", VALUE_LIST, false},
    [SETTING_CMAKE] = {"cmake", "--cmake", VALUE_TEXT, false},
    [SETTING_MESON] = {"meson", "--meson", VALUE_TEXT, false},
    [SETTING_SOURCES] = {"sources", "", VALUE_LIST, true},
    [SETTING_FLAGS] = {"flags", "", VALUE_WORDS, true},
    [SETTING_OPTIONS] = {"options", "--option", VALUE_WORDS, true},
    [SETTING_BIN] = {"bin", "--bin", VALUE_LIST, true},
    [SETTING_INCLUDE] = {"include", "--include", VALUE_LIST, true},
    [SETTING_FORMAT] = {"format", "--format", VALUE_LIST, false},
    [SETTING_SYSTEM_LIBRARIES] = {"system-libraries", "--system-library", VALUE_WORDS, true},
    [SETTING_DEPENDS] = {"depends", "--depends", VALUE_LIST, true},
    [SETTING_DEBUG] = {"debug", "--debug", VALUE_SWITCH, false},
    [SETTING_TEST] = {"test", "--test", VALUE_SWITCH, false},
    [SETTING_TEST_ARGUMENTS] = {"test-arguments", "--test-argument", VALUE_WORDS, false},
};

const char *settings_text(const Settings *settings, Setting setting) {
    Strings values = settings->values[setting];
    return values.count ? values.items[values.count - 1] : NULL;
}

bool settings_say(const Settings *settings, Setting setting) {
    const char *value = settings_text(settings, setting);
    return value && text_equal(value, "true");
}

const char *setting_title(Arena *arena, Setting setting) {
    const SettingRow *row = &setting_rows[setting];
    return text_format(arena, "%.*s, or `%s:` in langc.yaml", (int)strcspn(row->flags, " "),
                       row->flags, row->key);
}

static void forget_what_to_build(Settings *settings) {
    settings->programs.count = 0;
    settings->values[SETTING_SOURCES] = (Strings){0};
    settings->values[SETTING_CMAKE] = (Strings){0};
    settings->values[SETTING_MESON] = (Strings){0};
}

void settings_merge(Arena *arena, Settings *settings, const Settings *later) {
    if (later->flags_have_inputs || later->values[SETTING_CMAKE].count ||
        later->values[SETTING_MESON].count)
        forget_what_to_build(settings);
    settings->flags_have_inputs |= later->flags_have_inputs;
    FOR_EACH (program, later->programs) VECTOR_PUSH(arena, &settings->programs, *program);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (later->values[i].count && !setting_rows[i].accumulates)
            settings->values[i] = (Strings){0};
        strings_add_all(arena, &settings->values[i], later->values[i]);
    }
}

static Setting setting_of_flag(const char *name) {
    Setting setting = 0;
    while (setting < SETTING_COUNT && !text_is_one_of(name, setting_rows[setting].flags)) setting++;
    return setting;
}

/* Returns how many words it took, or 0 after reporting. */
static size_t read_own_flag(Arena *arena, Strings words, const char *name, Settings *settings) {
    Setting setting = setting_of_flag(name);
    const char *joined = text_after(words.items[0] + strlen(name), "=");
    bool is_switch = setting_rows[setting].kind == VALUE_SWITCH;
    const char *value = joined ? joined : is_switch ? "true" : words.items[1];
    if (!value || (!*value && setting != SETTING_TEST_ARGUMENTS))
        return FAIL("'%s' needs a value after it", name);
    if (is_switch && !text_is_one_of(value, "true false"))
        return FAIL("'%s' is true or false, not '%s'", name, value);
    strings_add(arena, &settings->values[setting], value);
    return joined || is_switch ? 1 : 2;
}

static bool refuse_unknown(Arena *arena, const char *name, const char *clang_suggests) {
    Suggestion suggestion = {.misspelt = name};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        Strings flags = strings_split(arena, setting_rows[i].flags, " ");
        FOR_EACH (flag, flags) suggestion_consider(&suggestion, *flag);
    }
    report_error("unknown argument '%s'", name);
    const char *best = suggestion.best ? suggestion.best : clang_suggests;
    if (best) return FAIL_HELP("did you mean '%s'?", best);
    return FAIL_HELP("`langc package --help` lists the flags");
}

/* Likewise. clang's table says where a flag ends, so that its value is never taken for ours. */
static size_t read_compiler_flag(Arena *arena, Strings words, const ClangFlag *flag,
                                 Settings *settings) {
    const char *word = words.items[0];
    if (flag->kind == CLANG_FLAG_INCOMPLETE) return FAIL("'%s' needs a value after it", word);
    if (flag->kind == CLANG_FLAG_UNKNOWN && text_starts_with(word, "--") &&
        !text_starts_with(word, "--oformat"))
        return refuse_unknown(arena, text_slice(arena, word, strcspn(word, "=")), flag->name);
    if (flag->name && text_equal(flag->name, "-o"))
        strings_add_all(arena, &settings->values[SETTING_OUTPUT], flag->values);
    else
        strings_add_all(arena, &settings->values[SETTING_FLAGS],
                        (Strings){.items = words.items, .count = flag->word_count});
    settings->flags_have_inputs |= flag->kind == CLANG_FLAG_INPUT;
    return flag->word_count;
}

bool settings_read_words(Arena *arena, Strings words, Settings *settings) {
    Strings all = {0};
    if (!bridge_expand_response_files(arena, words, &all, NULL)) return false;
    const ClangFlagReader *reader = bridge_flag_reader(all);
    for (size_t next = 0, taken = 1; next < all.count; next += taken) {
        Strings rest = strings_skip(all, next);
        const char *name = text_slice(arena, rest.items[0], strcspn(rest.items[0], "="));
        if (!*rest.items[0]) {
            taken = 1;
        } else if (setting_of_flag(name) != SETTING_COUNT) {
            taken = read_own_flag(arena, rest, name, settings);
        } else {
            ClangFlag flag = bridge_read_flag(arena, reader, next);
            taken = read_compiler_flag(arena, rest, &flag, settings);
        }
        if (!taken) return false;
    }
    return true;
}
