#include "sysroots/recipe.h"

#include "support/text.h"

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
    };
    for (size_t i = 0; text && i < COUNT_OF(words); i++)
        if (words[i].value) text = text_replace(arena, text, words[i].word, words[i].value);
    return text;
}

Rules recipe_expand_rules(Arena *arena, const Target *target, const Rule *rules) {
    Rules expanded = {0};
    for (const Rule *rule = rules; rule->from; rule++)
        VECTOR_PUSH(
            arena, &expanded,
            {recipe_expand(arena, target, rule->from), recipe_expand(arena, target, rule->to),
             recipe_expand(arena, target, rule->only), recipe_expand(arena, target, rule->except)});
    return expanded;
}
