/* Making constants, and working on them as the instructions would. */
#ifndef LANGC_COMPILER_MIR_CONSTANT_H
#define LANGC_COMPILER_MIR_CONSTANT_H

#include "compiler/mir/mir.h"

/* A constant holds at most this many parts, counting those of its parts. */
enum { CONSTANT_PARTS_LIMIT = 1 << 24 };

/* Wrapped to the type, which is an integer or an address. */
const Constant *constant_integer(MirModule *module, const Type *type, Integer value);
/* Rounded to the type. */
const Constant *constant_float(MirModule *module, const Type *type, Real value);
const Constant *constant_zero(MirModule *module, const Type *type);
/* An array of 8-bit integers. Keeps `bytes`. */
const Constant *constant_bytes(MirModule *module, const Type *type, Bytes bytes);
/* An array of char that ends with a NUL. Keeps `text`. */
const Constant *constant_string(MirModule *module, Bytes text);
/* Keeps `parts`. NULL if it would pass CONSTANT_PARTS_LIMIT. */
const Constant *constant_aggregate(MirModule *module, const Type *type,
                                   const Constant *const *parts, size_t count);
/* `type` is a pointer or reference. */
const Constant *constant_address(MirModule *module, const Type *type, MirGlobal *global);
const Constant *constant_field_address(MirModule *module, const Type *type, const Constant *base,
                                       uint32_t index);
/* `base`, moved by `index` of what `type` points to. NULL if that is too far from a global to fold.
 */
const Constant *constant_element_address(MirModule *module, const Type *type, const Constant *base,
                                         int64_t index);
const Constant *constant_of_type(MirModule *module, const Type *type, const Type *meaning);
/* The same bits under a type with the same layout, or a string as a longer one. */
const Constant *constant_retyped(MirModule *module, const Type *type, const Constant *constant);

/* Static storage that holds the constant: always the same for one constant. */
MirGlobal *constant_storage(MirModule *module, MirFile *file, const Constant *constant, Span span);
/* A field or element. NULL for a member of a union that was not the one set. */
const Constant *constant_part(MirModule *module, const Constant *whole, uint64_t index);
/* What is at an address, if nothing can ever change it; otherwise NULL. */
const Constant *constant_at(MirModule *module, const Constant *address);
/* The global that an address is in, or NULL. */
MirGlobal *constant_root(const Constant *address);
bool constant_is_zero(const Constant *constant);

/* Each gives NULL for what has to wait until the program runs. Faults have been ruled out. */
const Constant *constant_operate(MirModule *module, MirOperation operation, const Constant *left,
                                 const Constant *right);
const Constant *constant_convert(MirModule *module, const Type *type, const Constant *constant);

#endif
