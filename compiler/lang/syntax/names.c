#include "compiler/lang/syntax/names.h"

void names_open(Names *names, Arena *arena, Arena *text_arena) {
#define KEYWORD_TEXT(name, text) text,
    static const char *const keywords[] = {KEYWORDS(KEYWORD_TEXT)};
    *names = (Names){.arena = arena, .text_arena = text_arena};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        name_of_text(names, keywords[i])->keyword = (uint8_t)(i + 1);
}

Name *name_of(Names *names, Bytes text) {
    Name *name = (Name *)map_get_bytes(&names->by_text, text);
    if (name) return name;
    name = ARENA_NEW(names->arena, Name);
    name->text = text_slice(names->text_arena, text.data, text.size);
    name->size = (uint32_t)text.size;
    map_set(names->arena, &names->by_text, name->text, name);
    return name;
}
