/* Values and places: reading, writing and taking addresses. Each passes an error value through. */
#ifndef LANGC_COMPILER_LANG_LOWER_VALUE_H
#define LANGC_COMPILER_LANG_LOWER_VALUE_H

#include "compiler/lang/lower/lowering.h"

static inline Value value_of_constant(const Constant *constant, Span span) {
    return (Value){VALUE_PLAIN, .type = constant->type, .constant = constant, .span = span};
}

static inline Value value_of_type(const Type *type, Span span) {
    return (Value){VALUE_TYPE, .type = type, .span = span};
}

static inline Value value_of_id(MirValue id, const Type *type, Span span) {
    return (Value){VALUE_PLAIN, .id = id, .type = type, .span = span};
}

/* The place that a plain value of reference type leads to. */
static inline Value place_at(Value reference) {
    if (reference.kind) reference.kind = VALUE_PLACE;
    return reference;
}

/* Of a plain value, or of what is in a place. */
static inline const Type *type_of(Value value) {
    return value.kind == VALUE_PLACE ? value.type->element : value.type;
}

static inline bool is_known(Value value) {
    return value.kind == VALUE_PLAIN && value.constant;
}

static inline bool is_read_only(Value place) {
    return place.type->qualifiers & QUALIFIER_CONST;
}

Value value_of_number(Lowering *lower, const Type *type, uint64_t number, Span span);
Value place_of_global(Lowering *lower, MirGlobal *global, const Type *type, unsigned qualifiers);
/* What an instruction gives, when it gives a `result` as a call does. */
Value value_of_result(MirValue id, const Type *result, Span span);
/* A plain value or a place; a type becomes a v_type_ptr. Anything else is an error. */
Value as_operand(Lowering *lower, Value value);
/* Reports unless there can be values of the type. */
bool require_size(Lowering *lower, const Type *type, Span span);

/* The MIR value of a plain value; the address of a place, or of a value that lives in memory. */
MirValue id_of(Lowering *lower, Value value);
Value emit(Lowering *lower, Span span, MirOperation operation, const Type *type, MirValue a,
           uint32_t b);
/* A place with the reference type that `place` has to something else. */
const Type *reference_like(Lowering *lower, Value place, const Type *element);

/* A plain value: a copy, if it was in a place. A function becomes a pointer. */
Value load(Lowering *lower, Value value);
/* The same, but an array becomes a pointer to its first element. */
Value decay(Lowering *lower, Value value);
/* `value` has the type of what is in `place`. */
void store(Lowering *lower, Value place, Value value);
/* A place whose contents are not set. */
Value place_new(Lowering *lower, const Type *type, Span span);
/* A plain value that lives in memory, in storage of its own, which may be changed. */
Value own_copy(Lowering *lower, Value value);
/* A place as it is, and a plain value in a temporary one. */
Value place_of(Lowering *lower, Value value, unsigned qualifiers);
/* The same address as another pointer or reference type. A place, if that is a reference. */
Value readdress(Lowering *lower, Value address, const Type *type);
/* The bits of a plain value as another type of the same size. */
Value reinterpret(Lowering *lower, Value value, const Type *type);
/* `&value` */
Value address_of(Lowering *lower, Value value);
/* `*pointer` */
Value dereference(Lowering *lower, Value pointer);
/* Static storage that belongs to the current file. */
MirGlobal *file_variable_new(Lowering *lower, const char *name, const Type *type, Span span);

#endif
