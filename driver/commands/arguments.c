#include "driver/commands/arguments.h"

#include "support/report.h"
#include "support/text.h"

#include <string.h>

static bool read_words(Arena *arena, const Syntax *syntax, Strings words, Arguments *arguments) {
    bool flags_ended = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const char *name = text_slice(arena, word, strcspn(word, "="));
        if (flags_ended || *word != '-' || !word[1]) {
            strings_add(arena, &arguments->operands, word);
        } else if (text_equal(word, "--")) {
            flags_ended = true;
        } else if (text_is_one_of(word, syntax->switches)) {
            map_set(arena, &arguments->flags, word, word);
        } else if (!text_is_one_of(name, syntax->valued_flags)) {
            return FAIL("unknown argument '%s'", word);
        } else {
            const char *value = word[strlen(name)] ? word + strlen(name) + 1 : words.items[++i];
            if (!value || !*value) return FAIL("'%s' needs a value after it", name);
            map_set(arena, &arguments->flags, name, value);
        }
    }
    if (arguments->operands.count < syntax->fewest) return FAIL("too few arguments");
    return arguments->operands.count <= syntax->most ||
           FAIL("unexpected argument '%s'", arguments->operands.items[syntax->most]);
}

bool arguments_parse(Arena *arena, const Syntax *syntax, Strings words, Arguments *arguments) {
    *arguments = (Arguments){0};
    return read_words(arena, syntax, words, arguments) ||
           FAIL_HELP("usage: langc %s", syntax->usage);
}

const char *arguments_get(const Arguments *arguments, const char *flag) {
    return map_get(&arguments->flags, flag);
}

size_t words_read_target(Strings words, const char **spelling) {
    const char *joined = words.count ? text_after(words.items[0], "--target=") : NULL;
    if (!joined && (words.count < 2 || !text_equal(words.items[0], "-target"))) return 0;
    *spelling = joined ? joined : words.items[1];
    return joined ? 1 : 2;
}

bool words_ask_for_help(Strings words) {
    return words.count && text_is_one_of(words.items[0], "--help -h");
}
