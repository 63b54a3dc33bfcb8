/* Reading langc.yaml. Every scalar stays text, so that version 1.10 is not 1.1. */
#include "driver/package/settings.h"

#include "compiler/context/diagnostics.h"
#include "support/file.h"
#include "support/map.h"
#include "support/report.h"
#include "targets/triple.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { LARGEST_FILE = 256 << 10, DEEPEST = 16, MOST_VALUES = 1 << 20 };

typedef struct {
    Arena *arena;
    SettingsFile *file;
    yaml_document_t document;
    size_t value_count; /* aliases can make it far more than the file spells out */
} Reader;

#define FAIL_AT(reader, mark, format, ...) \
    FAIL("%s:%zu: " format, (reader)->file->path, (mark).line + 1, __VA_ARGS__)

static const yaml_node_t *node_at(Reader *reader, int index) {
    return yaml_document_get_node(&reader->document, index);
}

static bool is_empty(const yaml_node_t *node) {
    return node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           text_equal((const char *)node->tag, YAML_DEFAULT_SCALAR_TAG) &&
           (!node->data.scalar.length ||
            text_is_one_of((const char *)node->data.scalar.value, "~ null Null NULL"));
}

static bool read_text(Reader *reader, const yaml_node_t *node, const char *what,
                      const char **text) {
    if (node->type != YAML_SCALAR_NODE) {
        (void)FAIL_AT(reader, node->start_mark, "expected text for %s, not a %s", what,
                      node->type == YAML_SEQUENCE_NODE ? "list" : "mapping");
        return FAIL_HELP("text that has \": \" in it or starts with a bracket needs quotes");
    }
    if (!text_equal((const char *)node->tag, YAML_DEFAULT_SCALAR_TAG))
        return FAIL_AT(reader, node->start_mark, "YAML reads %s as a tag; put it in quotes",
                       (const char *)node->tag);
    if (is_empty(node)) return FAIL_AT(reader, node->start_mark, "%s has no value", what);
    size_t length = node->data.scalar.length;
    reader->value_count += 1 + (length / sizeof(void *));
    if (reader->value_count > MOST_VALUES)
        return FAIL("%s repeats too much through aliases", reader->file->path);
    *text = text_slice(reader->arena, (const char *)node->data.scalar.value, length);
    return strlen(*text) == length ||
           FAIL_AT(reader, node->start_mark, "%s has a NUL character in it", what);
}

static bool read_switch(Reader *reader, const yaml_node_t *node, const char *key, Strings *values) {
    const char *text = NULL;
    if (!read_text(reader, node, key, &text)) return false;
    const char *lower = text_lower(reader->arena, text);
    bool is_on = text_is_one_of(lower, "true yes on");
    strings_add(reader->arena, values, is_on ? "true" : "false");
    return is_on || text_is_one_of(lower, "false no off") ||
           FAIL_AT(reader, node->start_mark, "%s is true or false, not '%s'", key, text);
}

static bool read_words(Reader *reader, const yaml_node_t *node, const char *key, const char *text,
                       Strings *values) {
    if (strpbrk(text, "\"'")) {
        (void)FAIL_AT(reader, node->start_mark, "no shell reads %s, so its quotes are unclear",
                      key);
        return FAIL_HELP("write it as a list, with one item for each word");
    }
    strings_add_all(reader->arena, values, strings_split(reader->arena, text, " \t\n"));
    return true;
}

static bool read_values(Reader *reader, const yaml_node_t *node, const char *key, ValueKind kind,
                        Strings *values) {
    const char *text = NULL;
    if (kind == VALUE_SWITCH) return read_switch(reader, node, key, values);
    if (kind != VALUE_TEXT && is_empty(node)) return true;
    if (kind == VALUE_TEXT || node->type != YAML_SEQUENCE_NODE) {
        if (!read_text(reader, node, key, &text)) return false;
        if (kind == VALUE_WORDS) return read_words(reader, node, key, text, values);
        strings_add(reader->arena, values, text);
        return true;
    }
    for (const int *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
         item++) {
        if (!read_text(reader, node_at(reader, *item), key, &text)) return false;
        strings_add(reader->arena, values, text);
    }
    return true;
}

typedef struct {
    const char *key;
    yaml_mark_t mark;
    const yaml_node_t *value;
} Pair;

typedef bool PairReader(Reader *reader, const Pair *pair, Settings *settings);

static bool read_mapping(Reader *reader, const yaml_node_t *node, const char *what,
                         PairReader *read_pair, Settings *settings) {
    if (is_empty(node)) return true;
    if (node->type != YAML_MAPPING_NODE)
        return FAIL_AT(reader, node->start_mark, "expected lines of `key: value` for %s", what);
    Map seen = {0};
    for (const yaml_node_pair_t *item = node->data.mapping.pairs.start;
         item < node->data.mapping.pairs.top; item++) {
        const yaml_node_t *key = node_at(reader, item->key);
        Pair pair = {NULL, key->start_mark, node_at(reader, item->value)};
        if (!read_text(reader, key, "a key", &pair.key)) return false;
        if (map_get(&seen, pair.key))
            return FAIL_AT(reader, pair.mark, "'%s' is given twice", pair.key);
        map_set(reader->arena, &seen, pair.key, key);
        if (!read_pair(reader, &pair, settings)) return false;
    }
    return true;
}

/* SETTING_COUNT after reporting. */
static Setting find_setting(Reader *reader, const Pair *pair) {
    Suggestion suggestion = {.misspelt = pair->key};
    Strings keys = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *key = setting_rows[setting].key;
        if (!key) continue;
        if (text_equal(key, pair->key)) return setting;
        suggestion_consider(&suggestion, key);
        strings_add(reader->arena, &keys, key);
    }
    (void)FAIL_AT(reader, pair->mark, "unknown key '%s'", pair->key);
    if (suggestion.best) report_help("did you mean '%s'?", suggestion.best);
    else report_help("the keys are %s", strings_join(reader->arena, keys, ", "));
    return SETTING_COUNT;
}

static bool read_target_setting(Reader *reader, const Pair *pair, Settings *settings) {
    Setting setting = find_setting(reader, pair);
    if (setting == SETTING_COUNT) return false;
    if (setting < (Setting)FIRST_TARGET_SETTING)
        return FAIL_AT(reader, pair->mark,
                       "'%s' is for the whole release; move it to the top level", pair->key);
    return read_values(reader, pair->value, pair->key, setting_rows[setting].kind,
                       &settings->values[setting]);
}

/* The pair has no value if the target is an item of a list. */
static bool read_target(Reader *reader, const Pair *pair, Settings *common) {
    (void)common;
    TargetSettings read = {.target = triple_find(reader->arena, pair->key)};
    if (!read.target) {
        (void)FAIL_AT(reader, pair->mark, "'%s' is not a target", pair->key);
        const Target *near = triple_suggest(reader->arena, pair->key);
        return near ? FAIL_HELP("did you mean %s?", near->name)
                    : FAIL_HELP("`langc targets` lists them");
    }
    FOR_EACH (earlier, reader->file->targets)
        if (earlier->target == read.target)
            return FAIL_AT(reader, pair->mark, "%s is given twice", read.target->name);
    if (pair->value &&
        !read_mapping(reader, pair->value, pair->key, read_target_setting, &read.settings))
        return false;
    VECTOR_PUSH(reader->arena, &reader->file->targets, read);
    return true;
}

static bool read_named_targets(Reader *reader, const yaml_node_t *node) {
    if (node->type == YAML_MAPPING_NODE)
        return read_mapping(reader, node, "targets", read_target, NULL);
    Strings names = {0};
    if (!read_values(reader, node, "targets", VALUE_WORDS, &names)) return false;
    FOR_EACH (name, names)
        if (!read_target(reader, &(Pair){*name, node->start_mark, NULL}, NULL)) return false;
    return true;
}

static bool read_targets(Reader *reader, const yaml_node_t *node) {
    if (node->type != YAML_SEQUENCE_NODE) return read_named_targets(reader, node);
    for (const int *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
         item++)
        if (!read_named_targets(reader, node_at(reader, *item))) return false;
    return true;
}

static bool read_program(Reader *reader, const Pair *pair, Settings *settings) {
    ProgramSources program = {.name = pair->key};
    if (!read_values(reader, pair->value, pair->key, VALUE_LIST, &program.sources)) return false;
    VECTOR_PUSH(reader->arena, &settings->programs, program);
    return true;
}

static bool read_setting(Reader *reader, const Pair *pair, Settings *settings) {
    Setting setting = find_setting(reader, pair);
    if (setting == SETTING_COUNT) return false;
    if (setting == SETTING_TARGETS) return read_targets(reader, pair->value);
    if (setting == SETTING_PROGRAMS)
        return read_mapping(reader, pair->value, pair->key, read_program, settings);
    return read_values(reader, pair->value, pair->key, setting_rows[setting].kind,
                       &settings->values[setting]);
}

static bool refuse_syntax(const Reader *reader, const yaml_parser_t *parser, Bytes text) {
    if (parser->error == YAML_READER_ERROR) {
        yaml_mark_t mark = {0};
        for (size_t i = 0; i < parser->problem_offset && i < text.size; i++)
            mark.line += text.data[i] == '\n';
        (void)FAIL_AT(reader, mark, "this is not text in UTF-8: %s", parser->problem);
        return FAIL_HELP("save the file as UTF-8");
    }
    (void)FAIL_AT(reader, parser->problem_mark, "this is not YAML: %s%s%s", parser->problem,
                  parser->context ? " " : "", parser->context ? parser->context : "");
    return FAIL_HELP("indent with spaces, and put quotes around text that starts with * or !");
}

static void start_parser(yaml_parser_t *parser, Bytes text) {
    if (!yaml_parser_initialize(parser)) abort();
    yaml_parser_set_input_string(parser, (const unsigned char *)text.data, text.size);
}

/* libyaml's time grows with the square of the depth, and its loader would overlook a second
 * document. */
static bool check_shape(const Reader *reader, Bytes text) {
    yaml_parser_t parser;
    start_parser(&parser, text);
    bool is_sound = true;
    int depth = 0;
    int documents = 0;
    for (yaml_event_type_t type = YAML_NO_EVENT; is_sound && type != YAML_STREAM_END_EVENT;) {
        yaml_event_t event;
        is_sound = yaml_parser_parse(&parser, &event) || refuse_syntax(reader, &parser, text);
        type = event.type;
        depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        documents += type == YAML_DOCUMENT_START_EVENT;
        if (depth > DEEPEST)
            is_sound =
                FAIL_AT(reader, event.start_mark, "this is nested more than %d deep", DEEPEST);
        if (documents > 1)
            is_sound = FAIL_AT(reader, event.start_mark, "%s", "a second document starts here");
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return is_sound;
}

bool settings_read_file(Arena *arena, const char *path, SettingsFile *file) {
    *file = (SettingsFile){.path = path};
    Reader reader = {.arena = arena, .file = file};
    Bytes text;
    if (!file_map(path, &text)) return FAIL_SYSTEM("cannot read %s", path);
    if (text.size > LARGEST_FILE)
        return FAIL("%s is larger than %d KiB, which is the limit", path, LARGEST_FILE >> 10);
    if (!check_shape(&reader, text)) return false;
    yaml_parser_t parser;
    start_parser(&parser, text);
    bool is_read =
        yaml_parser_load(&parser, &reader.document) || refuse_syntax(&reader, &parser, text);
    yaml_parser_delete(&parser);
    if (!is_read) return false;
    const yaml_node_t *root = yaml_document_get_root_node(&reader.document);
    is_read = !root || read_mapping(&reader, root, "the settings", read_setting, &file->common);
    yaml_document_delete(&reader.document);
    return is_read;
}
