/* langc check */
#include "driver/commands/build.h"
#include "driver/commands/commands.h"
#include "support/process.h"
#include "support/report.h"

#include <jansson.h>
#include <unistd.h>

/* The jobs write an object a line for each error, warning, note and help. The last two go inside
 * the error or warning before them. */
static json_t *gather(Arena *arena, const char *lines) {
    json_t *all = json_array();
    Strings list = strings_split(arena, lines, "\n");
    FOR_EACH (line, list) {
        json_t *item = json_loads(*line, 0, NULL);
        const char *severity = json_string_value(json_object_get(item, "severity"));
        json_t *last = json_array_get(all, json_array_size(all) - 1);
        if (!severity) continue;
        if (text_equal(severity, "help")) {
            json_array_append(json_object_get(last, "help"), json_object_get(item, "message"));
        } else if (text_equal(severity, "note")) {
            json_array_append(json_object_get(last, "notes"), item);
        } else {
            json_object_update(item, json_pack("{s:[], s:[]}", "notes", "help"));
            json_array_append(all, item);
        }
    }
    return all;
}

static bool check_as_json(Arena *arena, Options *options) {
    FOR_EACH (source, options->sources)
        if (!source->kind->is_ours)
            return FAIL("--json is for Lang and Tisp, and %s is neither", source->path);
    options->given[OPTION_JSON] = "--json";
    int output = dup(STDOUT_FILENO);
    int capture = process_open_capture();
    if (output < 0 || capture < 0 || dup2(capture, STDOUT_FILENO) < 0)
        return FAIL_SYSTEM("cannot collect the diagnostics");
    bool is_sound = build(arena, options, &(Built){0});
    dup2(output, STDOUT_FILENO);
    Bytes lines = process_close_capture(arena, capture);
    json_dumpf(gather(arena, text_slice(arena, lines.data, lines.size)), stdout, 0);
    putchar('\n');
    return is_sound;
}

int command_check(Arena *arena, Strings words) {
    Strings flags = {0};
    strings_add(arena, &flags, "-fsyntax-only");
    FOR_EACH (word, words)
        if (!text_equal(*word, "--json")) strings_add(arena, &flags, *word);
    if (!strings_contain(words, "--json")) return command_cc(arena, flags);
    Options options = {0};
    return exit_status(options_parse(arena, flags, &options) && check_as_json(arena, &options));
}
