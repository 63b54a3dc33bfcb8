#include "compiler/context/diagnostics.h"

#include "support/report.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <unistr.h>
#include <uniwidth.h>

typedef struct {
    const char *label, *colour;
} Severity;

static const Severity severity_error = {"error", "\033[1;31m"};
static const Severity severity_warning = {"warning", "\033[1;35m"};
static const Severity severity_note = {"note", "\033[1;36m"};

/* Bytes of a long line that are shown on each side of the caret. */
enum { REACH = 100 };

typedef struct {
    char line[8 * REACH], marks[8 * REACH];
    size_t line_size, marks_size;
} Excerpt;

static size_t character_start(const char *text, size_t offset) {
    while (offset && ((unsigned char)text[offset] & 0xC0) == 0x80) offset--;
    return offset;
}

/* `mark` goes under each column of the character; NUL for nothing. */
static size_t add_character(Excerpt *excerpt, const char *text, size_t available, char mark) {
    ucs4_t code;
    size_t size = (size_t)u8_mbtouc(&code, (const uint8_t *)text, available);
    int width = code == '\t' ? 1 : uc_width(code, "UTF-8");
    /* A control character could rewrite the terminal. */
    bool is_shown = width >= 0 && code != 0xFFFD;
    memcpy(excerpt->line + excerpt->line_size, is_shown ? text : "?", is_shown ? size : 1);
    excerpt->line_size += is_shown ? size : 1;
    for (int column = 0; mark && column < (is_shown ? width : 1); column++) {
        excerpt->marks[excerpt->marks_size++] = (char)(code == '\t' && mark == ' ' ? '\t' : mark);
        if (mark == '^') mark = '~';
    }
    return size;
}

static void make_excerpt(Excerpt *excerpt, Location location, size_t span_size) {
    const char *text = location.line_text.data;
    size_t caret = location.offset;
    size_t first = caret > REACH ? character_start(text, caret - REACH) : 0;
    size_t last = location.line_text.size;
    if (last - caret > REACH) last = character_start(text, caret + REACH);
    for (size_t at = first; at < last;) {
        const char *mark = at < caret ? " " : at == caret ? "^" : at < caret + span_size ? "~" : "";
        at += add_character(excerpt, text + at, last - at, *mark);
    }
    if (!strchr(excerpt->marks, '^')) excerpt->marks[excerpt->marks_size] = '^';
}

/* A path, or a message from a unit, may be any bytes. */
static json_t *json_of_text(Context *context, const char *text) {
    uint8_t *copy = (uint8_t *)text_copy(context->arena, text);
    size_t size = strlen(text);
    for (uint8_t *bad = copy; (bad = (uint8_t *)u8_check(bad, size - (size_t)(bad - copy)));)
        *bad = '?';
    return json_string((const char *)copy);
}

static void show_as_json(Context *context, const char *severity, Span span, const char *message) {
    json_t *item =
        json_pack("{s:s, s:o}", "severity", severity, "message", json_of_text(context, message));
    if (span.start) {
        Location start = context_locate(context, span.start);
        Location end = context_locate(context, span.end);
        json_object_update_new(item,
                               json_pack("{s:o, s:i, s:i, s:i, s:i}", "file",
                                         json_of_text(context, start.file->path), "line",
                                         start.line, "column", location_column(start), "end_line",
                                         end.line, "end_column", location_column(end)));
    }
    char *line = json_dumps(item, 0);
    dprintf(context->json_descriptor, "%s\n", line);
    free(line);
    json_decref(item);
}

__attribute__((format(printf, 4, 0))) static void
show(Context *context, const Severity *severity, Span span, const char *format, va_list arguments) {
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    if (context->json_descriptor) {
        show_as_json(context, severity->label, span, message);
        return;
    }
    Location location = context_locate(context, span.start);
    Excerpt excerpt = {0};
    make_excerpt(&excerpt, location, span.end - span.start);
    bool coloured = report_in_colour();
    const char *bold = coloured ? "\033[1m" : "";
    const char *colour = coloured ? severity->colour : "";
    const char *plain = coloured ? "\033[0m" : "";
    int gutter = location.line > 99999 ? snprintf(NULL, 0, "%u", location.line) : 5;
    fprintf(stderr, "%s%s:%u:%u:%s %s%s:%s %s\n%*u | %s\n%*s | %s%s%s\n", bold, location.file->path,
            location.line, location_column(location), plain, colour, severity->label, plain,
            message, gutter, location.line, excerpt.line, gutter, "", colour, excerpt.marks, plain);
}

static bool is_first_at(Context *context, Position position) {
    FOR_EACH (earlier, context->reported)
        if (*earlier == position) return false;
    VECTOR_PUSH(context->arena, &context->reported, position);
    return true;
}

static bool admits_error(Context *context, Span span) {
    context->error_count++;
    context->is_muted = context_gave_up(context) || !is_first_at(context, span.start);
    context->shown_errors += !context->is_muted;
    return !context->is_muted;
}

static bool admits_warning(Context *context, Span span) {
    enum { WARNING_LIMIT = 100 };
    context->is_muted = context->hides_warnings || context_gave_up(context) ||
                        context->reported.count >= WARNING_LIMIT ||
                        !is_first_at(context, span.start);
    return !context->is_muted;
}

#define SHOW(severity) \
    va_list arguments; \
    va_start(arguments, format); \
    show(context, (severity), span, format, arguments); \
    va_end(arguments)

/* What an extension writes has the position of its use; the user's own code inside it needs no
 * note. */
static void show_expansions(Context *context, Span span) {
    enum { SHOWN_AT_EACH_END = 4 };
    const Expansion *innermost = context->expansion;
    for (const Expansion *step = innermost; step; step = step->outer) {
        unsigned before = innermost->depth - step->depth;
        if (!step->is_instance && step->use.start != span.start) continue;
        span = step->use;
        if (before < SHOWN_AT_EACH_END || step->depth <= SHOWN_AT_EACH_END)
            note_at(context, span,
                    step->is_instance ? "in `%s`, which is used here" : "in what `%s` writes here",
                    step->name);
        else if (before == SHOWN_AT_EACH_END)
            note_at(context, span, "and in %u more", step->depth - SHOWN_AT_EACH_END);
    }
}

void error_at(Context *context, Span span, const char *format, ...) {
    if (!admits_error(context, span)) return;
    SHOW(&severity_error);
    show_expansions(context, span);
}

void warning_at(Context *context, Span span, const char *format, ...) {
    bool is_error = context->warnings_are_errors && !context->hides_warnings;
    if (!(is_error ? admits_error : admits_warning)(context, span)) return;
    SHOW(is_error ? &severity_error : &severity_warning);
    show_expansions(context, span);
}

void note_at(Context *context, Span span, const char *format, ...) {
    if (context->is_muted || !span.start) return;
    SHOW(&severity_note);
}

void help(Context *context, const char *format, ...) {
    if (context->is_muted) return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(context->arena, format, arguments);
    if (context->json_descriptor) show_as_json(context, "help", (Span){0}, message);
    else report_help("%s", message);
    va_end(arguments);
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    size_t length = strlen(suggestion->misspelt);
    size_t other = strlen(candidate);
    size_t allowed = length < 3 ? 0 : length < 6 ? 1 : 2;
    if (other + allowed < length || length + allowed < other) return;
    size_t distance = strcasecmp(suggestion->misspelt, candidate) == 0
                          ? 0
                          : text_distance(suggestion->misspelt, candidate);
    if (distance > allowed || text_equal(suggestion->misspelt, candidate)) return;
    if (suggestion->best &&
        (distance > suggestion->distance ||
         (distance == suggestion->distance && strcmp(candidate, suggestion->best) > 0)))
        return;
    suggestion->best = candidate;
    suggestion->distance = distance;
}

bool suggestion_offer(Context *context, const Suggestion *suggestion) {
    if (suggestion->best) help(context, "did you mean `%s`?", suggestion->best);
    return suggestion->best;
}
