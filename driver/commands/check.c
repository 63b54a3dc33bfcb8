/* langc check */
#include "driver/commands/build.h"
#include "driver/commands/commands.h"
#include "support/process.h"
#include "support/report.h"

#include <jansson.h>
#include <regex.h>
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

/* What the driver and clang write as text: about a missing file, say, or a C header. */
static void add_text_errors(Arena *arena, const char *text, json_t *all) {
    regex_t pattern;
    regcomp(&pattern, "^((.+):([0-9]+):([0-9]+): )?(fatal )?error: (.*)", REG_EXTENDED);
    Strings lines = strings_split(arena, text, "\n");
    size_t count = 0;
    FOR_EACH (line, lines) {
        regmatch_t parts[7];
        if (regexec(&pattern, *line, COUNT_OF(parts), parts, 0) != 0) continue;
        json_t *item = json_pack("{s:s, s:s, s:[], s:[]}", "severity", "error", "message",
                                 *line + parts[6].rm_so, "notes", "help");
        if (parts[1].rm_so >= 0) {
            json_int_t row = strtol(*line + parts[3].rm_so, NULL, 10);
            json_int_t column = strtol(*line + parts[4].rm_so, NULL, 10);
            json_object_update_new(item, json_pack("{s:s#, s:I, s:I, s:I, s:I}", "file", *line,
                                                   (int)parts[2].rm_eo, "line", row, "column",
                                                   column, "end_line", row, "end_column", column));
        }
        count += json_array_insert_new(all, count, item) == 0;
    }
    regfree(&pattern);
}

typedef struct {
    int stream, original, capture;
} Redirection;

static bool redirect(int stream, Redirection *redirection) {
    *redirection = (Redirection){stream, dup(stream), process_open_capture()};
    return redirection->original >= 0 && redirection->capture >= 0 &&
           dup2(redirection->capture, stream) >= 0;
}

static const char *restore(Arena *arena, Redirection redirection) {
    dup2(redirection.original, redirection.stream);
    Bytes text = process_close_capture(arena, redirection.capture);
    return text_slice(arena, text.data, text.size);
}

static bool check_as_json(Arena *arena, Options *options) {
    FOR_EACH (source, options->sources)
        if (!source->kind->is_ours)
            return FAIL("--json is for Lang and Tisp, and %s is neither", source->path);
    options->given[OPTION_JSON] = "--json";
    Redirection output;
    Redirection errors;
    if (!redirect(STDOUT_FILENO, &output) || !redirect(STDERR_FILENO, &errors))
        return FAIL_SYSTEM("cannot collect the diagnostics");
    bool is_sound = build(arena, options, &(Built){0});
    json_t *all = gather(arena, restore(arena, output));
    const char *text = restore(arena, errors);
    fputs(text, stderr);
    if (!is_sound) add_text_errors(arena, text, all);
    json_dumpf(all, stdout, 0);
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
