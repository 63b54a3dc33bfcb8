/* The compiler API: the functions that compile-time units call.
 *
 * This list is their only declaration. C gets its prototypes from it, and Lang its names and types:
 * each type is one word, which api.c knows. */
#ifndef LANGC_COMPILER_LANG_UNITS_API_H
#define LANGC_COMPILER_LANG_UNITS_API_H

#include "compiler/lang/lower/lowering.h"

typedef const Type *v_type_ptr;
typedef const v_type_ptr *v_type_list;
typedef const char *v_text;
typedef const void *v_address;
typedef const Node *v_syntax;
typedef v_syntax (*v_expander)(v_syntax use);

/* clang-format off */
#define COMPILER_API(X) \
    X(v_type_ptr, v_void_type, (void)) \
    X(v_type_ptr, v_int_type, (unsigned bits)) \
    X(v_type_ptr, v_uint_type, (unsigned bits)) \
    X(v_type_ptr, v_f16_type, (void)) \
    X(v_type_ptr, v_f32_type, (void)) \
    X(v_type_ptr, v_f64_type, (void)) \
    X(v_type_ptr, v_f128_type, (void)) \
    X(v_type_ptr, v_pointer_type, (v_type_ptr element, unsigned address_space)) \
    X(v_type_ptr, v_const_pointer_type, (v_type_ptr element, unsigned address_space)) \
    X(v_type_ptr, v_reference_type, (v_type_ptr element, unsigned address_space)) \
    X(v_type_ptr, v_const_reference_type, (v_type_ptr element, unsigned address_space)) \
    X(v_type_ptr, v_array_type, (v_type_ptr element, uint64_t length)) \
    X(v_type_ptr, v_vector_type, (v_type_ptr element, unsigned length)) \
    X(v_type_ptr, v_svector_type, (v_type_ptr element, unsigned length)) \
    X(v_type_ptr, v_struct_type_named, (v_text name)) \
    X(v_type_ptr, v_struct_type, (v_type_list parts, unsigned count, bool is_packed)) \
    X(void, v_type_struct_set_body, (v_type_ptr type, v_type_list parts, unsigned count, bool is_packed)) \
    X(v_type_ptr, v_function_type, (v_type_ptr result, v_type_list parameters, unsigned count, bool is_variadic)) \
    \
    X(v_text, v_type_name, (v_type_ptr type)) \
    X(v_text, v_type_kind, (v_type_ptr type)) \
    X(uint64_t, v_type_size, (v_type_ptr type)) \
    X(unsigned, v_type_alignment, (v_type_ptr type)) \
    X(unsigned, v_type_bits, (v_type_ptr type)) \
    X(bool, v_type_is_signed, (v_type_ptr type)) \
    X(v_type_ptr, v_type_element, (v_type_ptr type)) \
    X(uint64_t, v_type_length, (v_type_ptr type)) \
    X(v_type_ptr, v_type_part, (v_type_ptr type, unsigned index)) \
    X(v_text, v_type_part_name, (v_type_ptr type, unsigned index)) \
    X(uint64_t, v_type_part_offset, (v_type_ptr type, unsigned index)) \
    \
    X(void, v_add_symbol, (v_text name, v_type_ptr type, v_address address)) \
    X(void, v_add_type, (v_text name, v_type_ptr type)) \
    X(void, v_add_constant, (v_text name, v_type_ptr type, v_address value)) \
    X(void, v_import, (v_text file)) \
    X(void, v_enable_mainline, (void)) \
    X(void, v_comptime, (void)) \
    X(void, v_error, (v_text message)) \
    X(void, v_warning, (v_text message)) \
    \
    X(void, v_add_intrinsic, (v_text name, v_expander expander)) \
    X(void, v_add_statement, (v_text name, v_expander expander)) \
    X(void, v_add_operator, (v_text symbol, unsigned precedence, v_expander expander)) \
    X(unsigned, v_syntax_count, (v_syntax use)) \
    X(v_syntax, v_syntax_part, (v_syntax use, unsigned index)) \
    X(v_text, v_syntax_text, (v_syntax syntax)) \
    X(v_text, v_syntax_kind, (v_syntax syntax)) \
    X(v_type_ptr, v_syntax_type, (v_syntax syntax)) \
    X(int64_t, v_syntax_integer, (v_syntax syntax)) \
    X(v_text, v_syntax_string, (v_syntax syntax)) \
    X(v_syntax, v_code, (v_text text, ...)) \
    X(v_syntax, v_code_name, (v_text name)) \
    X(v_syntax, v_code_type, (v_type_ptr type)) \
    X(v_syntax, v_code_integer, (int64_t number)) \
    X(v_syntax, v_code_string, (v_text text)) \
    X(v_syntax, v_code_constant, (v_type_ptr type, v_address value)) \
    X(void, v_error_at, (v_syntax syntax, v_text message)) \
    \
    X(v_text, v_read_file, (v_text path)) \
    X(uint64_t, v_file_size, (v_text path)) \
    X(v_text, v_target_name, (void)) \
    X(v_text, v_target_architecture, (void)) \
    X(v_text, v_target_system, (void)) \
    X(bool, v_target_is, (v_text word)) \
    X(bool, v_target_is_big_endian, (void)) \
    X(unsigned, v_target_pointer_bits, (void))
/* clang-format on */

#define API_PROTOTYPE(result, name, parameters) result name parameters;
COMPILER_API(API_PROTOTYPE)

/* Declares the API in the current file, and makes `lower` what it acts on. */
void api_open(Lowering *lower);

/* For the API's own functions. */
Lowering *api_lowering(void);
/* Reports at the call, and ends the unit. */
void api_fail(const char *format, ...) __attribute__((format(printf, 1, 2), noreturn));
/* Each fails unless its argument is one. */
const Type *api_type(v_type_ptr type);
const char *api_text(v_text text);
Name *api_name(v_text text);
const Constant *api_constant(v_type_ptr type, v_address value);
/* Binds a name where the running unit stands. */
void api_define(Name *name, Value value);
/* Ends the unit, after an error that has been reported. */
void api_abandon(void) __attribute__((noreturn));

#endif
