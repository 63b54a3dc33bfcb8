/* The API's functions that make types and tell about them. Sizes are the target's. */
#include "compiler/lang/units/api.h"

static Types *types(void) {
    return api_lowering()->types;
}

static v_type_ptr made(const Type *type) {
    if (!type) api_fail("%s", types()->refusal);
    return type;
}

static const Field *fields_of(v_type_list list, unsigned count) {
    if (count > TYPE_PARTS_LIMIT) api_fail("a type has at most 1,048,576 parts");
    if (count && !list) api_fail("this call was given a null pointer for a list of types");
    Field *fields = arena_allocate(api_lowering()->scratch, count * sizeof(Field));
    for (unsigned i = 0; i < count; i++) fields[i].type = api_type(list[i]);
    return fields;
}

v_type_ptr v_void_type(void) {
    return types()->nothing;
}

v_type_ptr v_int_type(unsigned bits) {
    return made(type_integer(types(), bits, true));
}

v_type_ptr v_uint_type(unsigned bits) {
    return made(type_integer(types(), bits, false));
}

v_type_ptr v_f16_type(void) {
    return type_float(types(), 16);
}

v_type_ptr v_f32_type(void) {
    return type_float(types(), 32);
}

v_type_ptr v_f64_type(void) {
    return type_float(types(), 64);
}

v_type_ptr v_f128_type(void) {
    return type_float(types(), 128);
}

v_type_ptr v_pointer_type(v_type_ptr element, unsigned address_space) {
    return made(type_written_address(types(), TYPE_POINTER, api_type(element), 0, address_space));
}

v_type_ptr v_const_pointer_type(v_type_ptr element, unsigned address_space) {
    return made(type_written_address(types(), TYPE_POINTER, api_type(element), QUALIFIER_CONST,
                                     address_space));
}

v_type_ptr v_reference_type(v_type_ptr element, unsigned address_space) {
    return made(type_written_address(types(), TYPE_REFERENCE, api_type(element), 0, address_space));
}

v_type_ptr v_const_reference_type(v_type_ptr element, unsigned address_space) {
    return made(type_written_address(types(), TYPE_REFERENCE, api_type(element), QUALIFIER_CONST,
                                     address_space));
}

v_type_ptr v_array_type(v_type_ptr element, uint64_t length) {
    return made(
        type_array(types(), api_type(element), length == LENGTH_UNKNOWN ? length - 1 : length));
}

v_type_ptr v_vector_type(v_type_ptr element, unsigned length) {
    return made(type_vector(types(), api_type(element), length, false));
}

v_type_ptr v_svector_type(v_type_ptr element, unsigned length) {
    return made(type_vector(types(), api_type(element), length, true));
}

v_type_ptr v_struct_type_named(v_text name) {
    return type_named(types(), api_text(name));
}

v_type_ptr v_struct_type(v_type_list parts, unsigned count, bool is_packed) {
    return made(
        type_tuple(types(), (StructBody){fields_of(parts, count), count, .is_packed = is_packed}));
}

void v_type_struct_set_body(v_type_ptr type, v_type_list parts, unsigned count, bool is_packed) {
    made(type_set_body(types(), api_type(type),
                       (StructBody){fields_of(parts, count), count, .is_packed = is_packed}));
}

v_type_ptr v_function_type(v_type_ptr result, v_type_list parameters, unsigned count,
                           bool is_variadic) {
    return made(
        type_function(types(), api_type(result), fields_of(parameters, count), count, is_variadic));
}

v_text v_type_name(v_type_ptr type) {
    return type_text(types()->arena, api_type(type));
}

v_text v_type_kind(v_type_ptr type) {
    static const char *const kinds[] = {"void",  "integer", "float",  "pointer", "reference",
                                        "array", "vector",  "struct", "function"};
    return api_type(type)->is_union ? "union" : kinds[type->kind];
}

static const Type *with_size(v_type_ptr type) {
    if (!api_type(type)->is_complete) api_fail("`%s` has no size", v_type_name(type));
    return type;
}

uint64_t v_type_size(v_type_ptr type) {
    return with_size(type)->size[VIEW_TARGET];
}

unsigned v_type_alignment(v_type_ptr type) {
    return with_size(type)->alignment[VIEW_TARGET];
}

unsigned v_type_bits(v_type_ptr type) {
    return api_type(type)->bits;
}

bool v_type_is_signed(v_type_ptr type) {
    return api_type(type)->is_signed;
}

v_type_ptr v_type_element(v_type_ptr type) {
    if (!api_type(type)->element) api_fail("`%s` has no element type", v_type_name(type));
    return type->element;
}

uint64_t v_type_length(v_type_ptr type) {
    return api_type(type)->kind == TYPE_ARRAY ? with_size(type)->length
                                              : type->length + type->field_count;
}

static const Field *part_of(v_type_ptr type, unsigned index) {
    if (index >= api_type(type)->field_count)
        api_fail("`%s` has no part %u", v_type_name(type), index);
    return &type->fields[index];
}

v_type_ptr v_type_part(v_type_ptr type, unsigned index) {
    return part_of(type, index)->type;
}

v_text v_type_part_name(v_type_ptr type, unsigned index) {
    const char *name = part_of(type, index)->name;
    return name ? name : "";
}

uint64_t v_type_part_offset(v_type_ptr type, unsigned index) {
    return part_of(type, index)->offset[VIEW_TARGET];
}
