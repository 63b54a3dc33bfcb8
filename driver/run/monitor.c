#include "driver/run/monitor.h"

#include <jansson.h>
#include <string.h>
#include <sys/socket.h>

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void note_event(Monitor *monitor, const json_t *message) {
    if (!text_equal(text_at(message, "event"), "SHUTDOWN")) return;
    const char *reason = text_at(json_object_get(message, "data"), "reason");
    monitor->was_reset |= text_equal(reason, "guest-reset");
    monitor->was_turned_off |= text_equal(reason, "guest-shutdown");
}

static const char *exchange(Arena *arena, Monitor *monitor, const char *request) {
    if (send(fileno(monitor->stream), request, strlen(request), MSG_NOSIGNAL) < 0) return NULL;
    const char *answer = NULL;
    while (!answer) {
        json_t *message = json_loadf(monitor->stream, JSON_DISABLE_EOF_CHECK, NULL);
        if (!message) break;
        note_event(monitor, message);
        if (json_object_get(message, "return") || json_object_get(message, "error"))
            answer = text_copy(arena, text_at(message, "return"));
        json_decref(message);
    }
    return answer;
}

bool monitor_open(Arena *arena, int socket, Monitor *monitor) {
    *monitor = (Monitor){.stream = fdopen(socket, "r")};
    return monitor->stream && exchange(arena, monitor, "{\"execute\": \"qmp_capabilities\"}\n");
}

const char *monitor_ask(Arena *arena, Monitor *monitor, const char *command) {
    return exchange(arena, monitor,
                    text_format(arena,
                                "{\"execute\": \"human-monitor-command\", "
                                "\"arguments\": {\"command-line\": \"%s\"}}\n",
                                command));
}

void monitor_close(Monitor *monitor) {
    if (monitor->stream) fclose(monitor->stream);
}
