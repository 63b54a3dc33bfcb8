#include "sysroots/recipes/recipe.h"

#include "support/path.h"
#include "support/text.h"

#include <string.h>

const char *recipe_expand(Arena *arena, const Target *target, const char *text) {
    const Architecture *architecture = target->architecture;
    const struct {
        const char *word, *value;
    } words[] = {
        {"{debian}", architecture->debian},
        {"{multiarch}", architecture->multiarch},
        {"{kernel}", architecture->kernel},
        {"{musl}", architecture->musl},
        {"{cpu}", architecture->name},
        {"{dashed}", text_replace(arena, architecture->name, "_", "-")},
        {"{gnu}", target_gnu_triple(target)},
        {"{conda}", architecture->conda},
        {"{compiler_rt}", architecture->compiler_rt},
        {"{glibc}", text_format(arena, "2.%u", target->glibc)},
    };
    for (size_t i = 0; text && i < COUNT_OF(words); i++)
        if (words[i].value) text = text_replace(arena, text, words[i].word, words[i].value);
    return text;
}

static const char *for_multilib(Arena *arena, const char *path, const Multilib *multilib) {
    /* Confining tidies up after an empty {upstream}. */
    return path_confine(arena,
                        text_replace(arena, text_replace(arena, path, "{multilib}", multilib->name),
                                     "{upstream}", multilib->upstream));
}

Rules recipe_expand_rules(Arena *arena, const Target *target, const Rule *rules) {
    Rules expanded = {0};
    for (const Rule *written = rules; written->from; written++) {
        Rule rule = {recipe_expand(arena, target, written->from),
                     recipe_expand(arena, target, written->to),
                     recipe_expand(arena, target, written->only),
                     recipe_expand(arena, target, written->except)};
        if (!strstr(rule.to, "{multilib}")) {
            VECTOR_PUSH(arena, &expanded, rule);
            continue;
        }
        for (const Multilib *multilib = target->board->multilibs; multilib->name; multilib++)
            VECTOR_PUSH(arena, &expanded,
                        {for_multilib(arena, rule.from, multilib),
                         for_multilib(arena, rule.to, multilib), rule.only, rule.except});
    }
    return expanded;
}
