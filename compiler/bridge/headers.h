/* Reading C headers with a session's flags, and asking what their names mean. All headers of a
 * session are one translation unit, which grows. */
#ifndef LANGC_COMPILER_BRIDGE_HEADERS_H
#define LANGC_COMPILER_BRIDGE_HEADERS_H

#ifdef __cplusplus
extern "C" {
#endif

#include "support/vector.h"

#include <stdint.h>

typedef struct ClangSession ClangSession;
/* One of clang's types. */
typedef void *CType;

/* Parses some C, such as an #include line. False after clang has reported errors. Call it before
 * the session's first module. */
bool bridge_parse_c(ClangSession *session, const char *text);
/* Calls `visit` with the contents of each file that has been read, and the answers to
 * __has_include. False if the headers depend on more than that, such as the time. */
bool bridge_visit_headers(ClangSession *session, void (*visit)(void *context, Bytes contents),
                          void *context);
/* The same with each word in them. */
void bridge_visit_c_names(ClangSession *session, void (*visit)(void *context, const char *name),
                          void *context);

typedef enum {
    C_NOTHING,
    C_TYPE,
    C_NUMBER,   /* `bytes` are an integer, the lowest first, or a 128-bit float; the type may be a
                   pointer */
    C_STRING,   /* `bytes` are its units, as the host orders them */
    C_EXTERNAL, /* a function or variable that the linker finds as `symbol` */
    C_DEFINED,  /* one that the header itself defines */

    C_FUNCTION_MACRO,
    C_OTHER_MACRO,
    /* A macro that is not constant, or a thread-local variable. It is described by a function that
       gives its value, or its address. */
    C_VALUE_MACRO,
    C_PLACE_MACRO,
} CMeaningKind;

typedef struct {
    CMeaningKind kind;
    CType type;
    Bytes bytes;
    const char *symbol;
    void *declaration;
    bool never_returns;
} CMeaning;

/* A macro, an ordinary name, or failing those a tag. With `is_tag`, only a tag. */
CMeaning bridge_c_meaning(Arena *arena, ClangSession *session, const char *name, bool is_tag);

typedef enum {
    C_VOID,
    C_INTEGER,
    C_FLOAT,
    C_POINTER,
    C_ARRAY,
    C_VECTOR,
    C_STRUCT,
    C_FUNCTION,
    C_VA_LIST,
    C_OTHER
} CTypeKind;

typedef struct {
    const char *name; /* "" if it has none */
    CType type;
    uint64_t offset;
    bool is_bit_field;
} CField;

typedef struct {
    CTypeKind kind;
    CType bare; /* without qualifiers or typedefs */
    bool is_const, is_volatile, is_signed, is_long, is_complete, is_union, is_variadic, is_stdcall;
    unsigned bits;
    uint64_t size, alignment, length;
    CType element;         /* also a function's result */
    VECTOR(CField) fields; /* also its parameters */
    const char *name;      /* of a struct; for C_OTHER, how C writes the type */
} CTypeFacts;

CTypeFacts bridge_c_type(Arena *arena, ClangSession *session, CType given);

#ifdef __cplusplus
}
#endif

#endif
