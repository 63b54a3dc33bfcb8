/* Types: one tagged tree, interned, so that equal types are one pointer. */
#ifndef LANGC_COMPILER_MIR_TYPE_H
#define LANGC_COMPILER_MIR_TYPE_H

#include "compiler/context/context.h"
#include "compiler/mir/machine.h"
#include "support/map.h"

typedef enum {
    TYPE_VOID,
    TYPE_INTEGER,
    TYPE_FLOAT,
    TYPE_POINTER,
    TYPE_REFERENCE,
    TYPE_ARRAY,
    TYPE_VECTOR,
    TYPE_STRUCT, /* unions and tuples too */
    TYPE_FUNCTION,
} TypeKind;

/* Of what a pointer or reference leads to. */
enum { QUALIFIER_CONST = 1, QUALIFIER_VOLATILE = 2, QUALIFIER_COUNT = 4 };

enum {
    INTEGER_BITS_LIMIT = 1 << 23,
    /* A wider integer is an array of 32-bit words, the lowest first, that a library works on. */
    NATIVE_INTEGER_BITS = 128,
    VECTOR_LENGTH_LIMIT = 256,
    PARAMETER_LIMIT = 1000,
    TYPE_DEPTH_LIMIT = 256,
    TYPE_PARTS_LIMIT = 1 << 20,
};
#define LENGTH_UNKNOWN UINT64_MAX

typedef struct Type Type;

/* A part of a struct, or a parameter of a function type. */
typedef struct {
    const char *name; /* NULL if it has none */
    const Type *type;
    uint64_t offset[VIEW_COUNT];
    uint32_t private_to; /* 0, or the front end's number for the scope that may use it */
    Span span;
    /* Only in a struct from C. */
    bool is_transparent; /* it has no name, and its fields count as the outer struct's */
    const char *refusal; /* why it cannot be used, or NULL */
} Field;

struct Type {
    TypeKind kind;
    uint32_t id;
    bool is_complete; /* it has a size */
    bool is_signed, is_scalable, is_union, is_packed, is_variadic, is_stdcall;
    bool differs_on_host; /* a field is of a C type with another size there */
    uint8_t qualifiers;
    uint32_t bits, address_space;
    uint64_t length;
    const Type *element; /* also what is pointed to, and a function's result */
    const Field *fields;
    uint32_t field_count;
    Map field_names;
    const char *name; /* NULL but for a named struct */
    void *c_type;     /* clang's, for a struct from C */
    uint64_t size[VIEW_COUNT];
    uint32_t alignment[VIEW_COUNT];
    uint32_t depth, parts;                   /* counted against the limits */
    const Type *derived[2][QUALIFIER_COUNT]; /* the pointers and references to it, once made */
};

typedef struct {
    Arena *arena;
    Machine machines[VIEW_COUNT];
    uint32_t count;
    Map interned, named;
    PointerMap all;
    const Type *small_integers[2][2 * NATIVE_INTEGER_BITS + 1];
    const Type *nothing, *boolean, *character, *integer, *size, *offset, *float64, *va_list;
    /* Why the last constructor that returned NULL did. */
    const char *refusal;
} Types;

void types_open(Types *types, Arena *arena, const Machine *target);

/* Each returns NULL and sets `refusal` if there is no such type. */
const Type *type_integer(Types *types, uint64_t bits, bool is_signed);
const Type *type_float(Types *types, uint64_t bits);
/* type_address for a type that a user asks for. */
const Type *type_written_address(Types *types, TypeKind kind, const Type *element,
                                 unsigned qualifiers, uint64_t address_space);
const Type *type_array(Types *types, const Type *element, uint64_t length);
const Type *type_vector(Types *types, const Type *element, uint64_t length, bool is_scalable);
const Type *type_function(Types *types, const Type *result, const Field *parameters, size_t count,
                          bool is_variadic);

typedef struct {
    const Field *fields; /* their offsets are not read */
    size_t count;
    bool is_union, is_packed;
} StructBody;

const Type *type_tuple(Types *types, StructBody body);
/* The one struct of that name, opaque until it is given a body. Never NULL. */
const Type *type_named(Types *types, const char *name);
const Type *type_set_body(Types *types, const Type *named, StructBody body);

/* A body as C has laid it out: the fields have their offsets for the target. */
void type_set_c_body(Types *types, const Type *named, StructBody body, uint64_t size,
                     uint32_t alignment, void *c_type);
/* The function type with Windows's own calling convention, which only 32-bit x86 tells apart. */
const Type *type_stdcall(Types *types, const Type *function);

/* `kind` is TYPE_POINTER or TYPE_REFERENCE. Never NULL. */
const Type *type_address(Types *types, TypeKind kind, const Type *element, unsigned qualifiers,
                         uint64_t address_space);

static inline const Type *type_pointer(Types *types, const Type *element, unsigned qualifiers) {
    return type_address(types, TYPE_POINTER, element, qualifiers, 0);
}

static inline const Type *type_reference(Types *types, const Type *element, unsigned qualifiers) {
    return type_address(types, TYPE_REFERENCE, element, qualifiers, 0);
}

static inline bool type_is_number(const Type *type) {
    return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT;
}

static inline bool type_is_address(const Type *type) {
    return type->kind == TYPE_POINTER || type->kind == TYPE_REFERENCE;
}

static inline bool type_is_wide(const Type *type) {
    return type->kind == TYPE_INTEGER && type->bits > NATIVE_INTEGER_BITS;
}

/* MIR never holds a value of such a type, only the address of one. */
static inline bool type_lives_in_memory(const Type *type) {
    return type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT || type_is_wide(type);
}

/* A vector's element; any other type itself. */
static inline const Type *type_lane(const Type *type) {
    return type->kind == TYPE_VECTOR ? type->element : type;
}

/* Whether a pointer, which may be any, is to a type. */
bool types_contain(const Types *types, const void *pointer);
const Field *type_field_named(const Type *type, const char *name);
/* As it is written in Lang. A very long one is cut short. */
const char *type_text(Arena *arena, const Type *type);

#endif
