/* C's types as ours. */
#ifndef LANGC_COMPILER_HEADERS_TYPES_H
#define LANGC_COMPILER_HEADERS_TYPES_H

#include "compiler/bridge/headers.h"
#include "compiler/mir/mir.h"

typedef struct {
    MirModule *module;
    ClangSession *session;
    PointerMap structs;
    VECTOR(CType) opaque; /* structs with no body yet */
    size_t tried;         /* how many of those are known to have none in C either */
    unsigned depth;
    const char *why; /* the last type was refused */
} Translator;

/* NULL if Lang has no such type. A pointer to one is a pointer to void. */
const Type *translate_type(Translator *translator, CType type);
/* After another header: gives bodies to the structs that it has completed. */
void translate_completed_structs(Translator *translator);
/* Whether a function or variable of this type would share memory that the host lays out otherwise.
 */
bool differs_on_host(Translator *translator, CType type);

static inline unsigned qualifiers_of(const CTypeFacts *facts) {
    return (facts->is_const ? QUALIFIER_CONST : 0) | (facts->is_volatile ? QUALIFIER_VOLATILE : 0);
}

#endif
