/* Identifiers, interned: equal names are one pointer. */
#ifndef LANGC_COMPILER_LANG_SYNTAX_NAMES_H
#define LANGC_COMPILER_LANG_SYNTAX_NAMES_H

#include "support/map.h"
#include "support/text.h"

#include <stdint.h>

/* clang-format off */
/* Mainline's. In the Starter Language they are names like any other. */
#define KEYWORDS(X) \
    X(ADDRSPACE, "addrspace") X(ALIGNOF, "alignof") X(BREAK, "break") X(CASE, "case") \
    X(COMPTIME, "comptime") X(CONST, "const") X(CONTINUE, "continue") X(DEFAULT, "default") \
    X(DEFER, "defer") X(ELSE, "else") X(FOR, "for") X(IF, "if") X(IMPORT, "import") \
    X(LOOP, "loop") X(NAMESPACE, "namespace") X(PRIVATE, "private") X(RETURN, "return") \
    X(SIZEOF, "sizeof") X(STRUCT, "struct") X(SWITCH, "switch") X(TYPEOF, "typeof") \
    X(UNION, "union") X(USING, "using") X(VOLATILE, "volatile") X(WHILE, "while")
/* clang-format on */

#define KEYWORD_ENUMERATOR(name, text) KEYWORD_##name,
typedef enum { KEYWORD_NONE, KEYWORDS(KEYWORD_ENUMERATOR) } Keyword;

typedef struct Symbol Symbol;

typedef struct Name Name;
struct Name {
    const char *text;
    uint32_t size;
    uint8_t keyword;
    /* For lowering, so that finding what a name means takes no search. */
    bool is_overloaded;
    Symbol *local, *global;
    /* A name that an extension wrote is not the user's name with the same text. If no definition of
     * the extension's own has it, it means what `plain` does where the extension was defined. */
    const Name *plain;
    const struct Site *home;
};

typedef struct {
    Arena *arena;
    Arena *text_arena; /* the MIR keeps names' text, and outlives the rest */
    Map by_text;
} Names;

void names_open(Names *names, Arena *arena, Arena *text_arena);
Name *name_of(Names *names, Bytes text);

static inline Name *name_of_text(Names *names, const char *text) {
    return name_of(names, text_bytes(text));
}

#endif
